// Measures of a clustering that need no right answer.
#pragma once

#include "core/ml/weights.h"

#include <span>

namespace epilogue {

/// Hubert and Arabie's: 1 for the same partition, and 0 on average for unrelated ones.
[[nodiscard]] double adjustedRand(std::span<const int> first, std::span<const int> second);

/// Rousseeuw's mean silhouette, from -1 to 1, among at most 2,000 of the points.
[[nodiscard]] double silhouette(const ml::Array& points, std::span<const int> labels);

/// At most `most` of the numbers below `count`, ascending, and always the same ones.
[[nodiscard]] std::vector<int> sampleOf(int count, int most);

} // namespace epilogue
