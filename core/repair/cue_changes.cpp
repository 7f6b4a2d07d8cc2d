#include "core/repair/cue_changes.h"

#include "core/base/indices.h"
#include "core/systems/rule_systems.h"

#include <bit>

namespace epilogue {
namespace {

/// One cue, in one direction, in one version.
struct CueStrength {
    Accuracy applied;
    double gain = 0; ///< Over guessing, as a share of all the items.
    bool significant = false;
};

CueStrength strengthOf(const Accuracy& applied, const SystemSet& set, bool significant) {
    return {.applied = applied,
            .gain = fractionOf(applied.credit - applied.chanceCredit, set.labelled.items.size()),
            .significant = significant};
}

void addChange(std::vector<CueChange>& changes, CueChange change, const CueStrength& before,
               const CueStrength& after) {
    change.before = before.applied;
    change.after = after.applied;
    if (after.significant && after.gain >= 2 * before.gain) {
        change.fate = CueChange::Fate::Came;
    } else if (before.significant && !after.significant && 2 * after.gain <= before.gain) {
        change.fate = CueChange::Fate::Went;
    } else if (!before.significant) {
        return;
    }
    changes.push_back(change);
}

/// A word, and whether it favours its ending.
using DirectedWord = std::pair<QString, bool>;

QSet<DirectedWord> wordsBelow(std::span<const Cue> cues, double Cue::* value, double level) {
    QSet<DirectedWord> words;
    for (const Cue& cue : cues) {
        if (cue.*value < level) {
            words.insert({cue.token, cue.effect > 0});
        }
    }
    return words;
}

QHash<DirectedWord, Accuracy> followingWords(const QSet<DirectedWord>& words, std::span<const Item> items) {
    QHash<DirectedWord, Accuracy> results;
    for (const Item& item : items) {
        const QHash<QString, std::uint32_t> found = endingsByCue(item);
        for (const auto& [token, endings] : found.asKeyValueRange()) {
            for (const bool favours : {false, true}) {
                if (std::popcount(endings) == item.endings.size() || !words.contains({token, favours})) {
                    continue;
                }
                Scores scores(item.endings.size());
                for (std::size_t ending = 0; ending < scores.size(); ++ending) {
                    scores[ending] = static_cast<double>(((endings >> ending) & 1U) == (favours ? 1U : 0U));
                }
                results[{token, favours}].add(scores, answerOf(item));
            }
        }
    }
    return results;
}

void addWordChanges(std::vector<CueChange>& changes, const SystemSet& before, const SystemSet& after,
                    std::span<const int> changed) {
    // Words and bigrams are two families, each scanned in all the items and in the changed ones.
    constexpr double levelOfANewWord = significanceLevel / 4;
    const QSet<DirectedWord> old =
        wordsBelow(before.cues, &Cue::q, before.finding.biased() == true ? significanceLevel : 0);
    const LabelledItems edited = after.labelled.among(changed);
    const QSet<DirectedWord> now =
        (wordsBelow(after.cues, &Cue::q, significanceLevel) & old) |
        wordsBelow(after.cues, &Cue::q, levelOfANewWord) |
        (wordsBelow(scanCues(edited.items, edited.kinship.stories), &Cue::q, levelOfANewWord) &
         wordsBelow(after.cues, &Cue::p, significanceLevel));
    const QHash<DirectedWord, Accuracy> earlier = followingWords(old | now, before.labelled.items);
    const QHash<DirectedWord, Accuracy> later = followingWords(old | now, after.labelled.items);
    for (const DirectedWord& word : old | now) {
        const auto& [token, favours] = word;
        const QStringList parts = token.split(u' ');
        const auto standsFor = [&](const QSet<DirectedWord>& words) {
            return !words.contains(word) || words.contains({parts.front(), favours}) ||
                   words.contains({parts.back(), favours});
        };
        if (parts.size() == 1 || !standsFor(old) ||
            !standsFor(now)) { // A bigram may only repeat one of its words.
            addChange(
                changes,
                {.name =
                     (favours ? Tr::tr("“%1” in right endings") : Tr::tr("“%1” in wrong endings")).arg(token),
                 .token = token},
                strengthOf(earlier.value(word), before, old.contains(word)),
                strengthOf(later.value(word), after, now.contains(word)));
        }
    }
}

/// A reversed rule is among a set's systems only where it is significant. Elsewhere its scores are made here.
CueStrength strengthOfRule(const System& rule, const SystemSet& set) {
    const auto isRule = [](const System& system) { return system.kind == System::Kind::Rule; };
    for (const System& system : set.systems | std::views::filter(isRule)) {
        if (system.name == rule.name) {
            return strengthOf(system.result.applied, set, system.significant());
        }
    }
    for (const System& system : set.systems | std::views::filter(isRule)) {
        if (reversedKeyOf(system) == rule.key && !system.choices.empty()) {
            return strengthOf(performanceOf(negatedScores(system), set.labelled.items).applied, set, false);
        }
    }
    return {};
}

} // namespace

QString keyOf(CueChange::Fate fate) {
    return QStringList{u"came"_s, u"went"_s, u"stayed"_s}.at(static_cast<int>(fate));
}

QString fateName(CueChange::Fate fate) {
    return QStringList{Tr::tr("new ⚠"), Tr::tr("gone"), Tr::tr("still there")}.at(static_cast<int>(fate));
}

std::vector<CueChange> cueChanges(const SystemSet& before, const SystemSet& after,
                                  std::span<const int> changed) {
    std::vector<CueChange> changes;
    addWordChanges(changes, before, after, changed);
    QSet<QString> named;
    for (const SystemSet* set : {&before, &after}) {
        for (const System& rule : set->systems) {
            if (rule.kind == System::Kind::Rule && rule.significant() && !rule.readsPlot &&
                rule.key != "word"_L1 && !named.contains(rule.name)) {
                addChange(changes, {.name = *named.insert(rule.name)}, strengthOfRule(rule, before),
                          strengthOfRule(rule, after));
            }
        }
    }
    std::ranges::sort(changes, {}, [](const CueChange& change) {
        const Accuracy& shown = change.fate == CueChange::Fate::Went ? change.before : change.after;
        return std::tuple(change.fate, shown.chanceCredit - shown.credit, change.token.isEmpty(),
                          change.name);
    });
    return changes;
}

} // namespace epilogue
