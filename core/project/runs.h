// Stores runs: their settings, status and summary figures.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

namespace epilogue {

/// Stores the run's kind, name, sweep, specification, wishes, engine and notes, as queued by this process.
RunId addRun(Project& project, const Run& run);
void setRunStatus(Project& project, RunId id, RunStatus status, const QString& message = {});
/// Queues it again, for this process. Throws unless it is resumable.
void requeueRun(Project& project, RunId id);
void setRunOptions(Project& project, RunId id, const QJsonObject& options);
/// Stores the run's options, device, engine and notes.
void savePlacement(Project& project, const Run& run);
/// Unless it has that note.
void addRunNote(Project& project, RunId id, const QString& note);
void renameRun(Project& project, RunId id, const QString& name);
/// Refuses a run that is queued or running.
void deleteRun(Project& project, RunId id);
/// Frees their space, and keeps the curves and predictions. Refuses as deleteRun() does.
void dropWeights(Project& project, RunId id);

/// Call in the transaction that saves what the run needs to score new text.
void markModelKept(Project& project, RunId id);
/// A resumed run discards what it is about to replace: a fold, and whatever its earlier model computed.
void discardFold(Project& project, RunId id, int fold);
void discardResults(Project& project, RunId id);
void saveFoldSummary(Project& project, RunId id, const FoldSummary& fold);
void saveEvaluation(Project& project, RunId id, const Evaluation& evaluation);
void savePlotSwap(Project& project, RunId id, const PlotSwap& swap);
/// Records for good that a run was scored on a dataset.
void logScoring(Project& project, RunId id, DatasetId dataset);

[[nodiscard]] std::vector<Run> listRuns(Project& project);
/// Throws if there is none.
[[nodiscard]] Run runWithId(Project& project, RunId id);

} // namespace epilogue
