#include "core/bias/verdict.h"

#include "core/stats/wording.h"

#include <QLocale>

namespace epilogue {
namespace {

QString roughPercent(double fraction) {
    return Tr::tr("%1%").arg(qRound(fraction * 100));
}

QString nameWithinSentence(const System& rule) {
    const bool keepsCase =
        rule.key.isEmpty() || rule.key.startsWith("own "_L1) || QLocale().language() == QLocale::German;
    return keepsCase ? rule.name : rule.name.toLower();
}

QString figureSentence(const SystemSet& set) {
    const Accuracy& accuracy = set.finding.accuracy;
    const bool options = 2 * std::ranges::count(set.labelled.items, ItemForm::Question, &Item::form) >
                         std::ssize(set.labelled.items);
    // Filtering leaves a probe far below chance. Luck must not be taken for that.
    constexpr double misleadingLevel = 0.001;
    QString sentence = options ? Tr::tr("Options alone give %1 (chance %2), which guessing could do.")
                               : Tr::tr("Endings alone give %1 (chance %2), which guessing could do.");
    if (set.finding.biased() == true) {
        sentence = options ? Tr::tr("Options alone give %1 (chance %2).")
                           : Tr::tr("Endings alone give %1 (chance %2).");
    } else if (set.systems.at(set.best.value_or(0)).result.test.tails(crossValidationInflation).atMost <
               misleadingLevel) {
        sentence =
            options ? Tr::tr("Options alone give %1 (chance %2): they mislead, as after too much filtering.")
                    : Tr::tr("Endings alone give %1 (chance %2): they mislead, as after too much filtering.");
    }
    return sentence.arg(roughPercent(accuracy.value()), roughPercent(accuracy.chance()));
}

QString evidenceFor(const SystemSet& set) {
    const Finding& finding = set.finding;
    const System& best = set.systems.at(set.best.value_or(0));
    QStringList sentences{Tr::tr("%1: %2.").arg(finding.system, accuracyInFull(finding.accuracy))};
    sentences += Tr::tr("Allowing for all that was tried, %1.").arg(pValueClause(finding.p));
    if (!finding.trainedOn.isEmpty()) {
        sentences += Tr::tr("That run was trained on “%1”, not cross-validated on these items.")
                         .arg(finding.trainedOn);
    }
    if (best.kind == System::Kind::Probe && finding.accuracy.items < std::ssize(set.labelled.items)) {
        sentences +=
            Tr::tr("It saw a random sample of the %1 items.").arg(countText(std::ssize(set.labelled.items)));
    }
    if (finding.accuracy.dependence > 1) {
        sentences += Tr::tr("Some items are alike or mirrored, so they count as %1.")
                         .arg(countText(finding.accuracy.effectiveItems()));
    }
    return sentences.join(u' ');
}

/// The list of cues allows false discoveries, and the verdict none, so the list may have words that the
/// verdict does not rest on.
QString withoutAStrongCue(const SystemSet& set) {
    const auto listed =
        std::ranges::count_if(set.cues, [](const Cue& cue) { return cue.q < significanceLevel; });
    return listed == 0
               ? Tr::tr("No rule or word stands out.")
               : Tr::tr("No rule or word decides the verdict, though the laxer scan for cues lists %n.",
                        nullptr, static_cast<int>(listed));
}

Verdict ofBias(const SystemSet& set) {
    const auto lead = [](const Accuracy& accuracy) {
        return accuracy.items > 0 ? accuracy.value() - accuracy.chance() : 0;
    };
    const auto shareOfGap = [&](const Accuracy& accuracy) {
        return std::clamp(lead(accuracy) / lead(set.finding.accuracy), 0.0, 1.0);
    };
    const System* rule = set.strongestRule();
    constexpr double worthSaying = 0.005;
    const Accuracy& named = rule != nullptr && lead(rule->accuracy()) + worthSaying > lead(set.namedCues)
                                ? rule->accuracy()
                                : set.namedCues;
    QStringList reach;
    // The headline's system has the highest interval, so another may have a slightly higher accuracy.
    const bool ruleGivesAll = rule != nullptr && shareOfGap(rule->accuracy()) == 1;
    if (ruleGivesAll) {
        reach += Tr::tr("That cue accounts for the whole gap to chance.");
    } else if (rule != nullptr) {
        reach += Tr::tr("That cue gives %1, which is %2 of the gap to chance.")
                     .arg(roughPercent(rule->accuracy().value()), roughPercent(shareOfGap(rule->accuracy())));
    }
    if (!ruleGivesAll && &named == &set.namedCues && named.items > 0) {
        reach += shareOfGap(named) == 1
                     ? Tr::tr("All the named rules and words together account for the whole gap.")
                     : Tr::tr("All the named rules and words together give %1, or %2 of the gap.")
                           .arg(roughPercent(named.value()), roughPercent(shareOfGap(named)));
    }
    // A rule such as length can lead only because one word makes endings longer.
    if (const auto word = std::ranges::find(set.systems, "word"_L1, &System::key);
        word != set.systems.end() && rule != nullptr && word->adjustedP < rule->adjustedP) {
        reach += Tr::tr("A surer cue is %1, which is right on %2 of the %3 items where it applies.")
                     .arg(word->name, roughPercent(word->result.applied.value()),
                          countText(word->result.applied.items));
    }
    constexpr double nearlyAll = 0.95;
    if (set.finding.accuracy.value() < nearlyAll) {
        reach +=
            set.finding.depth == Depth::Quick
                ? Tr::tr("This is a lower bound: the quick probe is weak, and a deeper audit may find much "
                         "more.")
                : Tr::tr(
                      "This is a lower bound: a larger model with more items to learn from may find more.");
    }
    return {.headline = figureSentence(set) + u' ' +
                        (rule != nullptr ? Tr::tr("Strongest cue: %1.").arg(nameWithinSentence(*rule))
                                         : withoutAStrongCue(set)),
            .reach = reach.join(u' '),
            .evidence = evidenceFor(set),
            .explained = shareOfGap(named)};
}

Verdict ofNoBias(const SystemSet& set) {
    QString reach =
        Tr::tr("The audit tried %1. It would find a rule or word that gives %2 four times in five.")
            .arg(whatIsTriedAt(set.finding.depth), roughPercent(set.finding.detectable.value_or(1)));
    if (set.finding.depth == Depth::Quick) {
        reach += u' ' + Tr::tr("The quick probe is weak, and a deeper audit may find subtler cues.");
    }
    return {.headline = figureSentence(set) + u' ' + withoutAStrongCue(set),
            .reach = reach,
            .evidence = evidenceFor(set)};
}

} // namespace

Verdict verdictOn(const SystemSet& set) {
    if (set.labelled.items.empty()) {
        return {.headline = Tr::tr("These items have no answers, so their endings cannot be audited."),
                .evidence = Tr::tr("They can still be checked for leaks and flaws.")};
    }
    if (set.labelled.lackTexts()) {
        const System* rule = set.strongestRule();
        return {.headline = Tr::tr("These items cannot be judged: their endings are only letters."),
                .reach = Tr::tr("Import them with the options’ texts as the endings."),
                .evidence = rule != nullptr ? Tr::tr("Their answers are unevenly spread, though. %1: %2.")
                                                  .arg(rule->name, accuracyInFull(rule->accuracy()))
                                            : QString()};
    }
    const std::optional<bool> biased = set.finding.biased();
    if (!biased) {
        return {.headline = Tr::tr("There are too few items for a verdict."),
                .reach = Tr::tr("Items with the same plot, or with nearly the same text, count as one.")};
    }
    return *biased ? ofBias(set) : ofNoBias(set);
}

} // namespace epilogue
