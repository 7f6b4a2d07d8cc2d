#include "core/stats/summary.h"

#include <cmath>
#include <numeric>

namespace epilogue {

MeanEstimate estimateMean(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double reach = count > 1 ? normalQuantile975 * std::sqrt(squares / (count - 1) / count) : 0;
    return {.mean = mean, .interval = {.low = mean - reach, .high = mean + reach}};
}

} // namespace epilogue
