#include "core/data/kinship.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/data/mirrors.h"
#include "core/data/overlap.h"
#include "core/text/near_duplicates.h"
#include "core/text/tokenizer.h"

#include <QHash>

namespace epilogue {
namespace {

constexpr int mostUsesOfAnEnding = 20;

/// Disjoint sets, each known by its least member.
class Partition {
public:
    explicit Partition(std::size_t count) : m_parents(allIndices(count)), m_sizes(count, 1) {}

    int leaderOf(int member) {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }

    int sizeAround(int member) { return m_sizes[leaderOf(member)]; }

    void join(int first, int second) {
        const auto [leader, follower] = std::minmax({leaderOf(first), leaderOf(second)});
        if (leader != follower) {
            m_parents[follower] = leader;
            m_sizes[leader] += m_sizes[follower];
        }
    }

    /// The closest pairs first, so that a template that many texts fit does not hide the true copies among
    /// them.
    void joinUpTo(int largest, std::span<const SimilarPair> pairs) {
        for (const double least : {1.0, 0.9, 0.8, 0.7, 0.6, 0.0}) {
            Partition trial = *this;
            for (const auto& [first, second, similarity] : pairs) {
                trial.join(first, similarity >= least ? second : first);
            }
            for (const auto& [first, second, similarity] : pairs) {
                join(first, similarity >= least && trial.sizeAround(first) <= largest ? second : first);
            }
        }
    }

private:
    std::vector<int> m_parents;
    std::vector<int> m_sizes;
};

Partition byPlot(std::span<const Item> items) {
    Partition partition(items.size());
    QHash<QString, int> firstWith;
    for (int index = 0; index < std::ssize(items); ++index) {
        partition.join(index, *firstWith.tryEmplace(storyKey(items[index]), index).iterator);
    }
    for (const auto [original, mirror] : linkedPairs(items)) {
        partition.join(original, mirror);
    }
    return partition;
}

Kinship kinshipFrom(Partition& stories, std::span<const Item> items) {
    Kinship kinship;
    for (int index = 0; index < std::ssize(items); ++index) {
        kinship.stories.push_back(stories.sizeAround(index) > 1 ? stories.leaderOf(index) : unrelated);
        kinship.bundles.push_back(stories.leaderOf(index));
        kinship.sharedEndings.emplace_back(items[index].endings.size(), unrelated);
    }
    return kinship;
}

/// Leaves out what more than `most` of the texts have, such as the words of a question that every item asks.
void dropBoilerplate(std::vector<Shingles>& texts, int most) {
    QHash<std::uint64_t, int> counts;
    for (const Shingles& text : texts) {
        std::ranges::for_each(text, [&](std::uint64_t shingle) { ++counts[shingle]; });
    }
    for (Shingles& text : texts) {
        std::erase_if(text, [&](std::uint64_t shingle) { return counts.value(shingle) > most; });
    }
}

struct EndingUse {
    int item = 0;
    int ending = 0;
};

/// The uses of each ending and its near copies.
std::vector<std::vector<EndingUse>> endingFamilies(std::span<const Item> items, const std::stop_token& stop) {
    constexpr double nearEnding = 0.7;
    std::vector<std::vector<EndingUse>> uses;
    std::vector<Shingles> words;
    QHash<QString, std::size_t> known;
    for (int item = 0; item < std::ssize(items); ++item) {
        throwIfStopped(stop);
        for (int ending = 0; ending < items[item].endings.size(); ++ending) {
            const QString& text = items[item].endings[ending];
            const auto [place, fresh] = known.tryEmplace(comparisonKey(text), uses.size());
            if (fresh) {
                uses.emplace_back();
                words.push_back(wordSet(text));
            }
            uses[*place].push_back({.item = item, .ending = ending});
        }
    }
    Partition families(uses.size());
    families.joinUpTo(mostUsesOfAnEnding, similarPairs(words, nearEnding, stop));
    for (int text = 0; text < std::ssize(uses); ++text) {
        if (const int leader = families.leaderOf(text); leader != text) {
            std::ranges::copy(std::exchange(uses[text], {}), std::back_inserter(uses[leader]));
        }
    }
    std::erase_if(uses,
                  [](const auto& family) { return family.size() < 2 || family.size() > mostUsesOfAnEnding; });
    return uses;
}

} // namespace

Kinship Kinship::among(std::span<const int> indices) const {
    return {.stories = selected(stories, indices),
            .bundles = selected(bundles, indices),
            .sharedEndings = selected(sharedEndings, indices)};
}

Kinship kinshipOf(std::span<const Item> items, const std::stop_token& stop) {
    constexpr double nearPlot = 0.5;
    constexpr double nearEndings = 0.6;
    const int largest = std::max(4, static_cast<int>(items.size() / 20));
    std::vector<Shingles> plots;
    std::vector<Shingles> endings;
    for (const Item& item : items) {
        throwIfStopped(stop);
        plots.push_back(wordPairSet(item.plot.join(u' ')));
        endings.push_back(wordSet(item.endings.join(u' ')));
    }
    dropBoilerplate(plots, largest);
    Partition partition = byPlot(items);
    partition.joinUpTo(largest, similarPairs(endings, nearEndings, stop));
    partition.joinUpTo(largest, similarPairs(plots, nearPlot, stop));
    Kinship kinship = kinshipFrom(partition, items);

    const std::vector<std::vector<EndingUse>> families = endingFamilies(items, stop);
    std::vector<SimilarPair> sharing;
    for (const std::vector<EndingUse>& family : families) {
        for (const EndingUse& use : family) {
            sharing.push_back({.first = family.front().item, .second = use.item, .similarity = 1});
        }
    }
    partition.joinUpTo(largest, sharing);
    for (int index = 0; index < std::ssize(items); ++index) {
        kinship.bundles[index] = partition.leaderOf(index);
    }
    for (int number = 0; const std::vector<EndingUse>& family : families) {
        const auto bundleOf = [&](const EndingUse& use) { return kinship.bundles[use.item]; };
        if (std::ranges::adjacent_find(family, std::not_equal_to(), bundleOf) != family.end()) {
            for (const auto [item, ending] : family) {
                kinship.sharedEndings[item][ending] = number;
            }
            ++number;
        }
    }
    return kinship;
}

Kinship kinshipByPlot(std::span<const Item> items) {
    Partition partition = byPlot(items);
    return kinshipFrom(partition, items);
}

} // namespace epilogue
