// Finds flaws within a dataset.
#pragma once

#include "core/data/item.h"

#include <span>
#include <vector>

namespace epilogue {

struct Flaws {
    std::vector<int> repeatedPlots; ///< Every item whose plot another has too.
    std::vector<int>
        alike; ///< It is one story with another item. findFlaws() leaves this to whoever has the Kinship.
    std::vector<int> conflictingAnswers; ///< Another item is the same but for its answer.
    std::vector<int> recurringEndings;   ///< One of its endings is also offered for another plot.
    std::vector<int> identicalEndings;
    std::vector<int> garbled; ///< Replacement or control characters, or UTF-8 that was read as Windows-1252.
};

struct FlawKind {
    QString key;
    QString description;
    std::vector<int> Flaws::* items = nullptr;
};

[[nodiscard]] std::vector<FlawKind> flawKinds();
/// The first two endings that differ only in spaces and a final stop. Signs and capitals tell options apart.
[[nodiscard]] std::optional<std::pair<int, int>> equalEndingsOf(const Item& item);
[[nodiscard]] Flaws findFlaws(std::span<const Item> items);

} // namespace epilogue
