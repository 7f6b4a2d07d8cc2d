// Groups that many k-means runs agree on, each from its own start and its own half of the points.
#pragma once

#include "core/base/progress.h"
#include "core/ml/weights.h"

namespace epilogue {

struct ConsensusOptions {
    int groups = 10;
    int trials = 100;
    std::uint64_t seed = 1;
    int threads = 1; ///< They do not change the result.
};

struct Consensus {
    std::vector<int> labels; ///< The largest group is 0. There may be fewer than were asked for.
    /// For each group, its mean Jaccard index with the cluster that is most like it in a trial (Hennig 2007).
    std::vector<double> stability;
    /// For each point, the share of trials in which it lies in that cluster.
    std::vector<float> firmness;

    /// Over the points.
    [[nodiscard]] double meanStability() const;
};

[[nodiscard]] Consensus findConsensus(const ml::Array& points, const ConsensusOptions& options,
                                      const Monitor& monitor = {});

} // namespace epilogue
