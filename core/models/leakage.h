// Finds the items of a dataset that a run has met before, in its training set or its corpus.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

namespace epilogue {

/// Their positions in `dataset`, ascending. An item counts if its plot was seen.
[[nodiscard]] std::vector<int> itemsSeenInTraining(Project& project, const RunSpec& spec, DatasetId dataset);

/// A sentence that says how many of the test items were seen, or nothing if none was.
[[nodiscard]] QString describeLeak(Project& project, const RunSpec& spec);

} // namespace epilogue
