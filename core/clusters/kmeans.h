// Lloyd's k-means from k-means++ starts.
#pragma once

#include "core/base/progress.h"
#include "core/ml/weights.h"

namespace epilogue {

struct KMeansOptions {
    int clusters = 9;
    int restarts = 20;
    std::uint64_t seed = 1;
    double tolerance = 1e-4; ///< A restart ends when a round lowers the inertia by a smaller share.
    /// The cluster of each row that must stay in it. Those clusters come first, and start at their rows'
    /// mean.
    std::map<int, int> pinned;
};

struct KMeans {
    ml::Array centres;
    std::vector<int> labels;
    double inertia = 0; ///< The summed squared distance to the centres.
};

/// The restart with the least inertia. Clusters stay empty if there are too few distinct points.
[[nodiscard]] KMeans kMeans(const ml::Array& points, const KMeansOptions& options,
                            const Monitor& monitor = {});

} // namespace epilogue
