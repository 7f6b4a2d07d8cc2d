// Splits items into cross-validation folds by story.
#pragma once

#include "core/data/item.h"

#include <cstdint>
#include <span>
#include <vector>

namespace epilogue {

/// Indices of the labelled items, a sorted list for each fold. Items with the same plot share a fold, so
/// that no held-out story has been seen. Throws if there are fewer distinct stories than folds.
[[nodiscard]] std::vector<std::vector<int>> splitIntoFolds(std::span<const Item> items, int count,
                                                           std::uint64_t seed);

[[nodiscard]] qsizetype countStories(std::span<const Item> items);

} // namespace epilogue
