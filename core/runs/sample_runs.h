// The runs that show what the sample holds. They download nothing, and take about a minute together.
#pragma once

#include "core/project/datasets.h"
#include "core/runs/run_request.h"

namespace epilogue {

/// An atlas of its stories, a model that learns to use the plot, a baseline that compares words with it, and
/// the model's ending-only twin. Empty unless the datasets include the whole sample.
[[nodiscard]] std::vector<RunRequest> sampleRuns(const std::vector<Dataset>& datasets);

} // namespace epilogue
