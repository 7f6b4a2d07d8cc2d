// Checks a project file, frees its space, and deletes what other things depend on.
#pragma once

#include "core/project/overview.h"

namespace epilogue {

/// What is wrong with the file, by SQLite's own checks. Changes nothing.
[[nodiscard]] QStringList findDamage(Project& project);

/// Gives unused space back to the disk, and returns how many bytes that was. With `dropCaches`, sentence
/// vectors go too, which are encoded again when they are needed.
qint64 compact(Project& project, bool dropCaches);

/// What cannot exist without a dataset.
struct Dependents {
    std::vector<Run> runs;
    std::vector<Study> studies;
    std::vector<Slice> slices;
    std::vector<Run> scorers; ///< Runs that stay, but lose their predictions for the dataset.
    int arcs = 0;
    int drafted = 0;
    QStringList versions; ///< These stay, and are no longer compared with the dataset.

    /// Slices are easily made again, and go unasked.
    [[nodiscard]] bool holdWork() const {
        return !runs.empty() || !studies.empty() || !scorers.empty() || arcs > 0 || drafted > 0;
    }
    /// A line for each kind.
    [[nodiscard]] QStringList described() const;
};

[[nodiscard]] Dependents dependentsOf(const Overview& overview, DatasetId dataset);
/// Deletes these and the dataset, all or nothing. Refuses if one is still running, or others have come since.
void deleteWithDependents(Project& project, DatasetId dataset, const Dependents& dependents);

} // namespace epilogue
