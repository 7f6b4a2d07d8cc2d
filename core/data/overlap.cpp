#include "core/data/overlap.h"

#include "core/text/tokenizer.h"

#include <algorithm>

namespace epilogue {

QStringList endingKeys(const Item& item) {
    QStringList keys;
    for (const QString& ending : item.endings) {
        keys.append(comparisonKey(ending));
    }
    keys.sort();
    return keys;
}

QString storyKey(const Item& item) {
    return item.plot.isEmpty() ? endingKeys(item).join(u'|') : comparisonKey(item.plot.join(u' '));
}

void KnownItems::add(std::span<const Item> items) {
    for (const Item& item : items) {
        const QString story = storyKey(item);
        const QStringList endings = endingKeys(item);
        m_stories.insert(story);
        m_items.insert(story + u'|' + endings.join(u'|'));
        for (const QString& ending : endings) {
            m_continuations.insert(story + u'|' + ending);
        }
    }
}

Overlap KnownItems::find(std::span<const Item> items) const {
    Overlap overlap;
    for (int index = 0; index < std::ssize(items); ++index) {
        const QString story = storyKey(items[index]);
        if (!m_stories.contains(story)) {
            continue;
        }
        overlap.samePlot.push_back(index);
        const QStringList endings = endingKeys(items[index]);
        const QString whole = story + u'|' + endings.join(u'|');
        const auto isWholeStory = [&](const QString& ending) {
            return m_items.contains(story + u'|' + ending);
        };
        if (m_items.contains(whole) || m_continuations.contains(whole) ||
            std::ranges::any_of(endings, isWholeStory)) {
            overlap.sameItem.push_back(index);
        }
    }
    return overlap;
}

} // namespace epilogue
