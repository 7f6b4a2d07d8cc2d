#include "core/systems/rule_systems.h"

#include "core/features/word_lists.h"
#include "core/systems/finding.h"
#include "core/systems/kept_results.h"
#include "core/systems/standard_rules.h"

namespace epilogue {
namespace {

System appliedRule(const Rule& rule, const FixedScores& fixed, const LabelledItems& labelled,
                   const std::stop_token& stop) {
    System system{.key = rule.key,
                  .name = rule.name,
                  .description = rule.description,
                  .caution = rule.caution,
                  .measure = rule.measure,
                  .readsPlot = rule.readsPlot,
                  .sawCorpus = rule.key.startsWith("language_model"_L1),
                  .screening = rule.screening};
    try {
        if (rule.fixed && fixed.contains(rule.key)) {
            system.setScores(labelled, fixed.at(rule.key));
        } else if (rule.measure || rule.compare) {
            system.setScores(labelled, rule.key.isEmpty()
                                           ? applyRuleInTime(rule.measure, labelled.items, stop)
                                           : applyRule(rule, labelled.items, {.stop = stop}));
        }
    } catch (const Error& error) {
        system.caution = messageOf(error);
    }
    return system;
}

System reverseOf(const System& rule) {
    System reverse{
        .key = reversedKeyOf(rule),
        .name = Tr::tr("%1, reversed").arg(rule.name),
        .description =
            Tr::tr("The opposite of the rule “%1”: it guesses among the endings that score lowest there")
                .arg(rule.name),
        .readsPlot = rule.readsPlot,
        .sawCorpus = rule.sawCorpus,
        .screening = true};
    if (rule.measure) {
        reverse.measure = [forwards = rule.measure](const QString& ending, int index) {
            Measured measured = forwards(ending, index);
            measured.score = -measured.score;
            std::ranges::for_each(measured.marks, [](Mark& mark) { mark.favours = !mark.favours; });
            return measured;
        };
    }
    return reverse;
}

bool isTested(const System& rule) {
    return rule.caution.isEmpty() && rule.result.applied.items > 0;
}

/// Bonferroni's correction over both directions of the rules that apply to any item. Returns their number.
int testFamily(std::span<const Rule> rules, std::vector<System>& systems, const LabelledItems& labelled,
               double share) {
    int tests = 0;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const int directions = rules[index].hasOpposite ? 1 : 2;
        tests += isTested(systems[index]) ? directions : 0;
    }
    std::vector<System> tested;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        System& rule = tested.emplace_back(std::move(systems[index]));
        if (!isTested(rule)) {
            continue;
        }
        rule.adjustedP = correctedP(rule.result, tests / share);
        if (rules[index].hasOpposite) {
            continue;
        }
        const std::vector<Scores> negated = negatedScores(rule);
        System reverse = reverseOf(rule);
        reverse.adjustedP =
            correctedP(performanceOf(negated, labelled.items, labelled.kinship.stories), tests / share);
        if (reverse.significant()) {
            reverse.setScores(labelled, negated);
            tested.push_back(std::move(reverse));
        }
    }
    // If one place is a favourite, it follows that the others are not.
    const auto isReversed = [](const System& rule) { return rule.key.endsWith(reversedSuffix); };
    if (std::ranges::any_of(tested, [&](const System& rule) {
            return !rule.readsText() && !isReversed(rule) && rule.significant();
        })) {
        std::erase_if(tested, [&](const System& rule) { return !rule.readsText() && isReversed(rule); });
    }
    systems = std::move(tested);
    return tests;
}

System wordRule(const Cue& cue, const LabelledItems& labelled) {
    const bool favours = cue.effect > 0;
    System system{
        .key = u"word"_s,
        .name = (favours ? Tr::tr("“%1” in right endings") : Tr::tr("“%1” in wrong endings")).arg(cue.token),
        .description = Tr::tr("Of the words and bigrams that pass the corrected test, the one that gains "
                              "most items over guessing"),
        .screening = true};
    system.measure = [count = wordListMeasure(listEntryFor(cue.token), favours)](const QString& ending,
                                                                                 int index) {
        Measured measured = count(ending, index);
        measured.score = std::clamp(measured.score, -1.0, 1.0);
        return measured;
    };
    system.setScores(labelled, applyRule(system.measure, labelled.items));
    return system;
}

/// Each word's share of the error is its share of all occurrences, which does not depend on the answers.
/// Returns the one-sided level of a word that is in every item.
double addStrongestWord(std::vector<System>& systems, std::span<const Cue> cues,
                        const LabelledItems& labelled) {
    double occurrences = 0;
    std::ranges::for_each(cues, [&](const Cue& cue) { occurrences += cue.items(); });
    const auto corrected = [&](const Cue& cue) {
        return cue.p * occurrences / cue.items() / wordsShareOfError;
    };
    const auto gain = [&](const Cue& cue) {
        return corrected(cue) < significanceLevel ? std::abs(cue.effect) * cue.items() : 0;
    };
    if (const auto strongest = std::ranges::max_element(cues, {}, gain);
        strongest != cues.end() && gain(*strongest) > 0) {
        // Where it ties with a screening rule that lists it among others, the word is the better name for the
        // cue.
        const auto place = std::ranges::find_if(systems, [](const System& rule) {
            return rule.screening && rule.measure && !rule.key.endsWith(reversedSuffix);
        });
        systems.insert(place, wordRule(*strongest, labelled))->adjustedP = corrected(*strongest);
    }
    const auto items = static_cast<double>(labelled.items.size());
    return significanceLevel * wordsShareOfError / 2 * items / (occurrences + items);
}

} // namespace

QString reversedKeyOf(const System& rule) {
    return (rule.key.isEmpty() ? "own "_L1 + rule.name : rule.key) + reversedSuffix;
}

std::vector<Scores> negatedScores(const System& system) {
    std::vector<Scores> scores;
    for (const auto& [position, choice] : system.choices) {
        std::ranges::transform(choice.scores, std::back_inserter(scores.emplace_back()), std::negate());
    }
    return scores;
}

FixedScores fixedScoresOf(std::span<const Item> items, const Monitor& monitor) {
    const std::vector<Rule> rules = rulesFor({}, items);
    FixedScores fixed;
    for (const Rule& rule : rules) {
        monitor.report(fractionOf(fixed.size(), rules.size()), Tr::tr("Applying rules"));
        fixed[rule.key] = applyRule(rule, items, {.stop = monitor.stop});
    }
    return fixed;
}

FixedScores fixedScoresFor(Project& project, const LabelledItems& labelled, const Monitor& monitor) {
    FixedScores fixed;
    const auto read = [&](const QJsonObject& json) {
        fixed.clear();
        for (const QString& key : json.keys()) {
            fixed[key] = unpackedByEnding<double>(json[key], labelled.items);
            if (fixed[key].empty()) {
                return false;
            }
        }
        return !fixed.empty();
    };
    readOrCompute(project, labelled, u"rules"_s, read, [&] {
        QJsonObject json;
        for (const auto& [key, scores] : fixedScoresOf(labelled.items, monitor)) {
            json[key] = packedByEnding(scores);
        }
        return json;
    });
    return fixed;
}

RuleSystems ruleSystems(std::span<const Rule> rules, const FixedScores& fixed, std::span<const Cue> cues,
                        const LabelledItems& labelled, const Monitor& monitor) {
    std::map<bool, std::vector<Rule>> rulesByPlot;
    std::map<bool, std::vector<System>> systemsByPlot;
    for (std::size_t done = 0; const Rule& rule : rules) {
        monitor.report(fractionOf(done++, rules.size()), Tr::tr("Applying rules"));
        rulesByPlot[rule.readsPlot].push_back(rule);
        systemsByPlot[rule.readsPlot].push_back(appliedRule(rule, fixed, labelled, monitor.stop));
    }
    RuleSystems result{.systems = std::move(systemsByPlot[false])};
    const int tests = testFamily(rulesByPlot[false], result.systems, labelled, rulesShareOfError);
    result.level = std::min(significanceLevel * rulesShareOfError / std::max(tests, 1),
                            addStrongestWord(result.systems, cues, labelled));
    testFamily(rulesByPlot[true], systemsByPlot[true], labelled, 1);
    std::ranges::move(systemsByPlot[true], std::back_inserter(result.systems));
    return result;
}

} // namespace epilogue
