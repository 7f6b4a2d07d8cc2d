// Visits items of a dataset or slice, each with the fold of a run that may be asked about it.
#pragma once

#include "core/project/analyses.h"
#include "core/runs/trained_run.h"

namespace epilogue {

/// At most `count` of the subject's items that have a plot and a choice of endings, the same every time. Of
/// the run's own dataset, only those that it has not learned from.
[[nodiscard]] std::vector<int> sampleToExplain(Project& project, const TrainedRun& run,
                                               const AnalysisSubject& subject, int count, bool needsAnswers);

using ItemVisitor =
    std::function<void(const Scorer& scorer, int position, const Item& item, const Monitor& monitor)>;

/// Fold by fold, so that each is loaded once.
void walkItems(Project& project, TrainedRun& run, DatasetId dataset, std::span<const int> positions,
               const Monitor& monitor, const ItemVisitor& visit);

} // namespace epilogue
