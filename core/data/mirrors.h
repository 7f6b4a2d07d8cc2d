// Pairs of items that share their endings and differ in their answers, so that no ending can give both away.
#pragma once

#include "core/data/item.h"

#include <vector>

namespace epilogue {

/// Indices of items.
struct MirrorPair {
    int original = 0;
    int mirror = 0;
};

/// Items that the field `mirror_of` links, each in one pair at most.
[[nodiscard]] std::vector<MirrorPair> linkedPairs(std::span<const Item> items);
/// Those of them that do share their endings and differ in their answers, which an edited file need not.
[[nodiscard]] std::vector<MirrorPair> mirrorPairs(std::span<const Item> items);

/// A new item with the original's endings and fields. Its plot and its answer are still the original's.
[[nodiscard]] Item mirrorOf(const Item& original, const QString& id);

} // namespace epilogue
