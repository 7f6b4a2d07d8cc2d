#include "core/data/folds.h"

#include "core/base/error.h"
#include "core/data/overlap.h"
#include "core/stats/random.h"

#include <QHash>

#include <algorithm>

namespace epilogue {

std::vector<std::vector<int>> splitIntoFolds(std::span<const Item> items, int count, std::uint64_t seed) {
    std::vector<std::vector<int>> stories;
    QHash<QString, std::size_t> storyOf;
    for (int index = 0; index < std::ssize(items); ++index) {
        if (items[index].answer) {
            const auto [story, fresh] = storyOf.tryEmplace(storyKey(items[index]), stories.size());
            (fresh ? stories.emplace_back() : stories[*story]).push_back(index);
        }
    }
    if (std::ssize(stories) < count) {
        throw Error(Tr::tr("%1 folds need at least %1 labelled items with different plots, but there are %2.")
                        .arg(count)
                        .arg(stories.size()));
    }
    Random(seed).shuffle(stories);

    std::vector<std::vector<int>> folds(count);
    for (const std::vector<int>& story : stories) {
        auto& smallest = *std::ranges::min_element(folds, {}, &std::vector<int>::size);
        smallest.insert(smallest.end(), story.begin(), story.end());
    }
    std::ranges::for_each(folds, std::ranges::sort);
    return folds;
}

qsizetype countStories(std::span<const Item> items) {
    QSet<QString> stories;
    for (const Item& item : items) {
        stories.insert(storyKey(item));
    }
    return stories.size();
}

} // namespace epilogue
