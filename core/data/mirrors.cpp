#include "core/data/mirrors.h"

#include <QHash>

#include <algorithm>

namespace epilogue {

std::vector<MirrorPair> linkedPairs(std::span<const Item> items) {
    if (std::ranges::none_of(items, [](const Item& item) { return item.fields.contains(mirrorField); })) {
        return {};
    }
    QHash<QString, int> unpaired;
    for (int index = 0; index < std::ssize(items); ++index) {
        unpaired.insert(items[index].id, index);
    }
    std::vector<MirrorPair> pairs;
    for (int index = 0; index < std::ssize(items); ++index) {
        const QString original = items[index].fields.value(mirrorField);
        if (original != items[index].id && unpaired.contains(original) && unpaired.remove(items[index].id)) {
            pairs.push_back({.original = unpaired.take(original), .mirror = index});
        }
    }
    return pairs;
}

std::vector<MirrorPair> mirrorPairs(std::span<const Item> items) {
    std::vector<MirrorPair> pairs = linkedPairs(items);
    std::erase_if(pairs, [&](MirrorPair pair) {
        return items[pair.original].endings != items[pair.mirror].endings ||
               items[pair.original].answer == items[pair.mirror].answer;
    });
    return pairs;
}

Item mirrorOf(const Item& original, const QString& id) {
    Item mirror = original;
    mirror.id = id;
    mirror.fields.insert(mirrorField, original.id);
    return mirror;
}

} // namespace epilogue
