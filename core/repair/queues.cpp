#include "core/repair/queues.h"

#include "core/base/indices.h"
#include "core/bias/giveaways.h"
#include "core/data/mirrors.h"
#include "core/repair/opinion.h"
#include "core/repair/proof.h"
#include "core/repair/suspects.h"
#include "core/stats/wording.h"

#include <ranges>
#include <set>

namespace epilogue {
namespace {

RepairQueue giveawayQueue(const SystemSet& set, const std::stop_token& stop) {
    RepairQueue queue{.title = Tr::tr("Cues in their endings"), .basis = verdictOn(set).headline};
    if (set.finding.biased() != true) {
        return queue;
    }
    std::set<int> balanced;
    for (const auto [original, mirror] : mirrorPairs(set.labelled.items)) {
        if (set.labelled.items[original].endings.size() == 2) {
            balanced.insert({original, mirror});
        }
    }
    for (const auto& [index, score, reasons, byWords] : giveawaysOf(set, stop)) {
        const bool leans = leanOf(score, set.labelled.items[index].endings.size()) > std::log(toleratedOdds);
        if (!balanced.contains(index) && (leans || byWords)) {
            const QString figure = (leans ? Tr::tr("As saved, the probe gives the right ending %1.")
                                          : Tr::tr("As saved, the probe gives the right ending only %1, but "
                                                   "the item adds to a word’s cue."))
                                       .arg(percentText(score));
            queue.items.push_back({.position = set.labelled.positions[index],
                                   .why = (figure + u' ' + reasons.join("; "_L1)).trimmed()});
        }
    }
    return queue;
}

RepairQueue suspectQueue(Project& project, const SystemSet& set) {
    const Suspects suspects = suspectsIn(project, set);
    RepairQueue queue{.title = Tr::tr("Suspect answers"), .basis = suspects.basis()};
    for (const Suspect& suspect : suspects.ranked) {
        if (suspect.opposed) {
            queue.items.push_back({.position = suspect.position, .why = suspect.reasons.join(u' ')});
        }
    }
    return queue;
}

/// The first position among the items that tell each story.
std::vector<int> storiesOf(std::span<const Item> items, const LabelledItems& labelled) {
    std::vector<int> stories;
    QHash<QString, int> firstWith;
    for (const Item& item : items) {
        stories.push_back(*firstWith.tryEmplace(storyKey(item), static_cast<int>(stories.size())).iterator);
    }
    for (std::size_t index = 0; index < labelled.items.size(); ++index) {
        if (const int story = labelled.kinship.stories[index]; story != unrelated) {
            stories[labelled.positions[index]] = labelled.positions.at(story);
        }
    }
    return stories;
}

/// Which endings or other items a flaw is about.
QString culpritsOf(const Item& item, int position, std::span<const int> sameStory) {
    constexpr qsizetype mostNamed = 5;
    QStringList others;
    for (const int other : sameStory.first(std::min<std::size_t>(sameStory.size(), mostNamed + 1))) {
        others += other != position ? QStringList(countText(other + 1)) : QStringList();
    }
    const auto equal = equalEndingsOf(item);
    return (equal ? u' ' + Tr::tr("Compare endings %1 and %2.").arg(equal->first + 1).arg(equal->second + 1)
                  : QString()) +
           (others.isEmpty() ? QString() : u' ' + Tr::tr("Compare item: %1").arg(others.join("; "_L1)));
}

/// The gravest flaws come first, and the items of one story stand together.
RepairQueue flawQueue(std::span<const Item> items, const Audit& audit) {
    RepairQueue queue{.title = Tr::tr("Flaws and duplicates"),
                      .basis =
                          Tr::tr("Conflicting answers, equal endings, garbled text and repeated items.")};
    const std::vector<int> stories = storiesOf(items, audit.set.labelled);
    const std::vector<FlawKind> kinds = flawKinds();
    std::map<int, std::size_t> places;
    for (const auto flaw : {&Flaws::conflictingAnswers, &Flaws::identicalEndings, &Flaws::garbled,
                            &Flaws::repeatedPlots, &Flaws::alike}) {
        std::multimap<int, int> byStory;
        std::ranges::for_each(audit.survey->flaws.*flaw,
                              [&](int position) { byStory.emplace(stories.at(position), position); });
        for (const auto& [story, position] : byStory) {
            const auto [place, fresh] = places.try_emplace(position, queue.items.size());
            QString& why = (fresh ? queue.items.emplace_back(position) : queue.items[place->second]).why;
            why = Tr::tr("%1 %2.")
                      .arg(why, std::ranges::find(kinds, flaw, &FlawKind::items)->description)
                      .trimmed();
        }
    }
    std::map<int, std::vector<int>> members;
    std::ranges::for_each(allIndices(items.size()),
                          [&](int position) { members[stories[position]].push_back(position); });
    for (auto& [position, why] : queue.items) {
        why += culpritsOf(items[position], position, members[stories[position]]);
    }
    return queue;
}

void putKeptLast(std::span<RepairQueue> queues, std::span<const Item> items, const Reasons& reviewed) {
    for (RepairQueue& queue : queues) {
        for (auto& [position, why] : std::ranges::stable_partition(queue.items, [&](const QueuedItem& item) {
                 return !reviewed.contains(items[item.position].id);
             })) {
            why =
                (Tr::tr("Reviewed for an earlier version.") + u' ' + reviewed[items[position].id]).trimmed() +
                u'\n' + why;
        }
    }
}

} // namespace

RepairQueue RepairQueue::of(const QString& title, std::span<const int> positions) {
    RepairQueue queue{.title = title};
    std::ranges::for_each(positions, [&](int position) { queue.items.push_back({.position = position}); });
    return queue;
}

std::vector<RepairQueue> queuesFor(Project& project, const Audit& audit, const std::stop_token& stop) {
    const DatasetId dataset = audit.set.labelled.scope.dataset;
    const std::vector<Item> items = loadItems(project, dataset);
    std::vector queues{giveawayQueue(audit.set, stop), suspectQueue(project, audit.set),
                       flawQueue(items, audit)};
    const std::vector<DatasetId> ancestors = ancestorsOf(listDatasets(project), dataset);
    Reasons reviewed;
    std::ranges::for_each(ancestors | std::views::reverse,
                          [&](DatasetId version) { reviewed.insert(loadReasons(project, version)); });
    reviewed.insert(loadReasons(project, dataset));
    putKeptLast(queues, items, reviewed);
    if (!ancestors.empty()) {
        queues.push_back(RepairQueue::of(
            Tr::tr("Changed by this version"),
            changedPositions(changesBetween(loadItems(project, ancestors.front()), items), items)));
    }
    return queues;
}

} // namespace epilogue
