// Finds items that occur in other data, and flaws within a dataset. Texts are compared on their lower-cased
// letters and digits, and endings in any order.
#pragma once

#include "core/data/item.h"

#include <QSet>

#include <span>
#include <vector>

namespace epilogue {

/// What items share if they tell the same story: the plot or, without one, the endings.
[[nodiscard]] QString storyKey(const Item& item);

/// Indices into the items that were looked up.
struct Overlap {
    std::vector<int> samePlot;
    std::vector<int> sameItem; ///< The endings are the same too or, in a corpus, the story's is among them.
};

class KnownItems {
public:
    void add(std::span<const Item> items);
    [[nodiscard]] Overlap find(std::span<const Item> items) const;

private:
    QSet<QString> m_stories;
    QSet<QString> m_items;
    QSet<QString> m_continuations; ///< Each plot with each of its endings.
};

struct Flaws {
    std::vector<int> repeatedPlots; ///< Every item whose plot another has too.
    std::vector<int> identicalEndings;
    std::vector<int> garbled; ///< Replacement or control characters, or UTF-8 that was read as Windows-1252.
};

[[nodiscard]] Flaws findFlaws(std::span<const Item> items);

} // namespace epilogue
