#include "core/repair/queues.h"

#include "core/bias/giveaways.h"
#include "core/data/mirrors.h"
#include "core/repair/opinion.h"
#include "core/repair/suspects.h"
#include "core/stats/wording.h"

#include <set>

namespace epilogue {
namespace {

RepairQueue giveawayQueue(const SystemSet& set, const std::stop_token& stop) {
    RepairQueue queue{.title = Tr::tr("Endings give them away"), .basis = verdictOn(set).headline};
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
            const QString figure =
                Tr::tr("As saved, its endings alone give the right one %1.").arg(percentText(score));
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

/// The gravest flaws come first, and items with the same plot stand together.
RepairQueue flawQueue(Project& project, const Audit& audit) {
    RepairQueue queue{.title = Tr::tr("Flaws and duplicates"),
                      .basis =
                          Tr::tr("Conflicting answers, equal endings, garbled text and repeated items.")};
    const std::vector<Item> items = loadItems(project, audit.set.labelled.scope.dataset);
    const std::vector<FlawKind> kinds = flawKinds();
    std::map<int, std::size_t> places;
    for (const auto flaw : {&Flaws::conflictingAnswers, &Flaws::identicalEndings, &Flaws::garbled,
                            &Flaws::repeatedPlots, &Flaws::alike}) {
        std::multimap<QString, int> byPlot;
        std::ranges::for_each(audit.survey->flaws.*flaw,
                              [&](int position) { byPlot.emplace(storyKey(items.at(position)), position); });
        for (const auto& [plot, position] : byPlot) {
            const auto [place, fresh] = places.try_emplace(position, queue.items.size());
            QString& why = (fresh ? queue.items.emplace_back(position) : queue.items[place->second]).why;
            why = Tr::tr("%1 %2.")
                      .arg(why, std::ranges::find(kinds, flaw, &FlawKind::items)->description)
                      .trimmed();
        }
    }
    return queue;
}

} // namespace

RepairQueue RepairQueue::of(const QString& title, std::span<const int> positions) {
    RepairQueue queue{.title = title};
    std::ranges::for_each(positions, [&](int position) { queue.items.push_back({.position = position}); });
    return queue;
}

std::vector<RepairQueue> queuesFor(Project& project, const Audit& audit, const std::stop_token& stop) {
    return {giveawayQueue(audit.set, stop), suspectQueue(project, audit.set), flawQueue(project, audit)};
}

} // namespace epilogue
