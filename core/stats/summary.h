// The mean of a sample, with its uncertainty.
#pragma once

#include "core/stats/accuracy.h"

#include <span>

namespace epilogue {

struct MeanEstimate {
    double mean = 0;
    Interval interval; ///< 95%, by the normal approximation. Without width for a single value.
};

/// There must be at least one value.
[[nodiscard]] MeanEstimate estimateMean(std::span<const double> values);

} // namespace epilogue
