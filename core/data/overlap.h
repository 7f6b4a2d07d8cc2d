// Finds items that occur in other data. Texts are compared on their lower-cased
// letters and digits, and endings in any order.
#pragma once

#include "core/data/item.h"

#include <QSet>

#include <span>
#include <vector>

namespace epilogue {

[[nodiscard]] QStringList endingKeys(const Item& item);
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

} // namespace epilogue
