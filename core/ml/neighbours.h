// Exact nearest neighbours by Euclidean distance.
#pragma once

#include "core/ml/device.h"
#include "core/ml/weights.h"

#include <functional>

namespace epilogue::ml {

/// `count` for each query, the nearest first.
struct Neighbours {
    int count = 0;
    std::vector<int> rows;
    std::vector<float> distances;
};

/// Finds fewer if there are fewer points. `progress` is given the fraction done, and may throw.
[[nodiscard]] Neighbours nearestNeighbours(const Array& queries, const Array& points, int count,
                                           Device device = {},
                                           const std::function<void(double)>& progress = {});

} // namespace epilogue::ml
