// Which items are so alike that they are not separate evidence, or must not be trained and tested apart.
#pragma once

#include "core/data/item.h"
#include "core/stats/dependence.h"

#include <stop_token>
#include <vector>

namespace epilogue {

/// Each list has an entry for each item. A group goes by the index of its first item.
struct Kinship {
    /// Mirrored pairs, and items with nearly the same plot or endings. `unrelated` for the others.
    std::vector<int> stories;
    /// What a fold holds whole: stories, and those that share an ending with them.
    std::vector<int> bundles;
    /// For each ending, a number that it has in common with its near copies in other bundles, or `unrelated`.
    /// Stock answers such as "yes" are unrelated: they are the benchmark's vocabulary, not a memory of an
    /// item.
    std::vector<std::vector<int>> sharedEndings;

    /// For some of the items, whose groups keep their numbers.
    [[nodiscard]] Kinship among(std::span<const int> indices) const;
};

/// Only the same plot joins any number of items. Lesser likenesses are ignored where they would join more
/// than a twentieth of them, as a template or a pool of endings does.
[[nodiscard]] Kinship kinshipOf(std::span<const Item> items, const std::stop_token& stop = {});
/// As if only the same plot made items alike.
[[nodiscard]] Kinship kinshipByPlot(std::span<const Item> items);

} // namespace epilogue
