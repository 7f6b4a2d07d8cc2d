// Brings another project's work into this one, without duplicates.
#pragma once

#include "core/base/progress.h"
#include "core/project/ids.h"
#include "core/project/project.h"

#include <QStringList>

#include <span>

namespace epilogue {

/// How many of each were new.
struct Merged {
    int datasets = 0;
    int runs = 0;
    int studies = 0;
    int answers = 0;
    QStringList warnings;

    Merged& operator+=(const Merged& other);
    [[nodiscard]] QString summary() const;
};

/// All or nothing, and the other file is only read. A dataset is known by its items, a run and a study by
/// their UUID, and a participant by their token. Where both projects have something, this one's stays, unless
/// it is a run that the other has carried to its end.
Merged mergeProject(Project& project, const QString& otherPath, const Monitor& monitor = {});

/// Writes a new project that has these runs as interrupted ones, and the datasets, word lists and analysers
/// that they may need. Nothing of a study goes with them. Returns each run's id there.
std::vector<RunId> exportRuns(Project& project, std::span<const RunId> runs, const QString& path,
                              const std::stop_token& stop = {});

/// Replaces the run with its twin from a project that exportRuns() wrote. It keeps its id and name. Throws if
/// that project lacks it.
void adoptRun(Project& project, RunId run, Project& other);

} // namespace epilogue
