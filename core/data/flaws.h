// Finds flaws within a dataset.
#pragma once

#include "core/data/item.h"

#include <span>
#include <vector>

namespace epilogue {

struct Flaws {
    std::vector<int> repeatedPlots; ///< Every item whose plot another has too.
    std::vector<int> identicalEndings;
    std::vector<int> garbled; ///< Replacement or control characters, or UTF-8 that was read as Windows-1252.
};

[[nodiscard]] Flaws findFlaws(std::span<const Item> items);

} // namespace epilogue
