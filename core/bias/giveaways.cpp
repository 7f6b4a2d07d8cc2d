#include "core/bias/giveaways.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace epilogue {
namespace {

constexpr qsizetype mostOfAKind = 3;

double probabilityOf(const Scores& logits, int answer) {
    double odds = 0;
    std::ranges::for_each(logits, [&](double logit) { odds += std::exp(logit - logits[answer]); });
    return 1 / odds;
}

/// `ranks` has each significant cue's place among the `cues`.
QStringList tellingWords(const Item& item, std::span<const Cue> cues, const QHash<QString, int>& ranks) {
    std::map<int, QString> byRank;
    const QHash<QString, std::uint32_t> found = endingsByCue(item);
    for (const auto& [token, endings] : found.asKeyValueRange()) {
        const int rank = ranks.value(token, -1);
        const bool inRight = (endings & (1U << answerOf(item))) != 0;
        if (rank >= 0 && std::popcount(endings) < item.endings.size() && inRight == (cues[rank].effect > 0)) {
            byRank[rank] =
                (inRight ? Tr::tr("“%1” in the right ending") : Tr::tr("“%1” in a wrong ending")).arg(token);
        }
    }
    QStringList words;
    std::ranges::copy(byRank | std::views::values | std::views::take(mostOfAKind), std::back_inserter(words));
    return words;
}

} // namespace

std::vector<Giveaway> giveawaysOf(const SystemSet& set, const std::stop_token& stop) {
    std::vector<const System*> rules;
    for (const System& system : set.systems) {
        if (system.kind == System::Kind::Rule && system.significant() && !system.readsPlot &&
            system.key != "word"_L1) {
            rules.push_back(&system);
        }
    }
    std::ranges::stable_sort(rules, std::greater(),
                             [](const System* rule) { return rule->result.applied.value(); });
    QHash<QString, int> ranks;
    for (int rank = 0; rank < std::ssize(set.cues) && set.finding.biased() == true; ++rank) {
        if (set.cues[rank].q < significanceLevel) {
            ranks[set.cues[rank].token] = rank;
        }
    }

    std::vector<Giveaway> giveaways;
    for (int index = 0; index < std::ssize(set.endingLogits); ++index) {
        throwIfStopped(stop);
        const Item& item = set.labelled.items[index];
        Giveaway& giveaway =
            giveaways.emplace_back(index, probabilityOf(set.endingLogits[index], answerOf(item)));
        for (const System* rule : rules) {
            const Scores& scores = rule->choices.at(set.labelled.positions[index]).scores;
            if (giveaway.reasons.size() < mostOfAKind &&
                creditFor(scores, answerOf(item)) > fractionOf(1, scores.size())) {
                giveaway.reasons.append(rule->name);
            }
        }
        const QStringList words = tellingWords(item, set.cues, ranks);
        giveaway.reasons += words;
        giveaway.byWords = !words.isEmpty();
    }
    std::ranges::stable_sort(giveaways, std::greater(), &Giveaway::score);
    return giveaways;
}

} // namespace epilogue
