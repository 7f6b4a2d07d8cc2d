// Finds items that occur in other data. Texts are compared on their lower-cased
// letters, digits and mathematical signs, and endings in any order.
#pragma once

#include "core/data/item.h"

#include <QHash>
#include <QSet>

#include <span>
#include <stop_token>
#include <vector>

namespace epilogue {

[[nodiscard]] QStringList endingKeys(const Item& item);
/// What items share if they tell the same story: the plot or, without one, the endings.
[[nodiscard]] QString storyKey(const Item& item);

/// The keys above drop signs, which suits folds. These keep them, so "a < b" and "a > b" are two texts.
[[nodiscard]] QString signedKey(const QString& text);
[[nodiscard]] QStringList signedEndingKeys(const Item& item);
[[nodiscard]] QString signedStoryKey(const Item& item);

/// Indices into the items that were looked up.
struct Overlap {
    std::vector<int> samePlot;
    std::vector<int> sameItem; ///< The endings are the same too or, in a corpus, the story's is among them.
    std::vector<int> otherAnswer; ///< The plot and the endings are the same, and the right ending is not.
    std::vector<int> partial; ///< The plot is not the same, but most of the text is. See overlapBetween().
};

class KnownItems {
public:
    void add(std::span<const Item> items);
    /// Leaves `partial` empty.
    [[nodiscard]] Overlap find(std::span<const Item> items) const;

private:
    QSet<QString> m_stories;
    QSet<QString> m_items;
    QSet<QString> m_continuations;              ///< Each plot with each of its endings.
    QHash<QString, QStringList> m_rightEndings; ///< By item.
};

/// The `sought` items that occur among the `known`. One occurs in part if a known item has most of its plot's
/// sentences, two at least, or if half of the word pairs in the two items' texts are in both.
[[nodiscard]] Overlap overlapBetween(std::span<const Item> known, std::span<const Item> sought,
                                     const std::stop_token& stop = {});

} // namespace epilogue
