// How much one partition of some things tells about another.
#pragma once

#include <span>

namespace epilogue {

/// Vinh, Epps and Bailey's (2010), over the mean of the two entropies: 1 for the same partition, and 0 on
/// average for unrelated ones. It is 0 if either has only one part. Labels count from 0.
[[nodiscard]] double adjustedMutualInformation(std::span<const int> first, std::span<const int> second);

} // namespace epilogue
