#include "core/data/flaws.h"

#include "core/base/tr.h"
#include "core/data/overlap.h"

#include <QHash>
#include <QRegularExpression>

namespace epilogue {

Flaws findFlaws(std::span<const Item> items) {
    static const QRegularExpression garbled(uR"([\x{FFFD}\x00-\x08\x0E-\x1F\x7F-\x9F]|[ÃÂ][\xA0-\xBF]|â€)"_s);
    QStringList stories;
    QHash<QString, int> counts;
    for (const Item& item : items) {
        ++counts[stories.emplace_back(storyKey(item))];
    }
    Flaws flaws;
    for (int index = 0; index < std::ssize(items); ++index) {
        const Item& item = items[index];
        if (counts[stories[index]] > 1) {
            flaws.repeatedPlots.push_back(index);
        }
        if (endingKeys(item).removeDuplicates() > 0) {
            flaws.identicalEndings.push_back(index);
        }
        if ((item.plot + item.endings).join(u' ').contains(garbled)) {
            flaws.garbled.push_back(index);
        }
    }
    return flaws;
}

} // namespace epilogue
