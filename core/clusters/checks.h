// What stands beside a deep clustering to say how far it can be trusted.
#pragma once

#include "core/clusters/results.h"

namespace epilogue {

/// All but the agreement with other seeds. `pretrained` is the embedding before self-training, which has
/// not yet been bent towards one k, and `trained` the one after.
[[nodiscard]] ClusterChecks checkClusters(const PlacedStories& stories, const ml::Array& pretrained,
                                          const ml::Array& trained, std::uint64_t seed,
                                          const Monitor& monitor);

} // namespace epilogue
