#include "core/bias/audit.h"

#include "core/stats/significance.h"
#include "core/stats/wording.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace epilogue {
namespace {

QString roughPercent(double fraction) {
    return Tr::tr("%1%").arg(qRound(fraction * 100));
}

QString withinSentence(const QString& noun) {
    return QLocale().language() == QLocale::German ? noun : noun.toLower();
}

/// The significant rule or cue that moves accuracy furthest from chance. A rule wins a tie, since it is the
/// more general.
QString strongestCue(const Audit& audit) {
    QString name;
    double largest = 0;
    for (const AuditedSystem& system : audit.systems) {
        const RuleResult& result = system.result;
        const double gain = std::abs(result.overall.credit - result.overall.chanceCredit);
        if (system.kind == AuditedSystem::Kind::Rule && system.significant && system.rule.caution.isEmpty() &&
            gain > largest) {
            largest = gain;
            name = system.rule.key.isEmpty() ? system.rule.name : withinSentence(system.rule.name);
            name = result.overall.value() < result.overall.chance() ? Tr::tr("%1, reversed").arg(name) : name;
        }
    }
    for (const Cue& cue : audit.survey->cues) {
        const double gain = std::abs(cue.effect) * cue.items();
        if (cue.q < significanceLevel && gain > largest + 0.01) {
            largest = gain;
            name = (cue.effect > 0 ? Tr::tr("“%1” in right endings") : Tr::tr("“%1” in wrong endings"))
                       .arg(cue.token);
        }
    }
    return name;
}

} // namespace

DifficultySplit splitByDifficulty(const Audit& audit, const AuditedSystem& judge) {
    DifficultySplit split{.easy = judge.result.right};
    std::ranges::merge(judge.result.wrong, judge.result.tied, std::back_inserter(split.hard));
    for (const AuditedSystem& system : audit.systems) {
        auto& [easy, hard] = split.bySystem.emplace_back();
        for (std::size_t place = 0; place < system.indices.size(); ++place) {
            const int index = system.indices[place];
            const int position = audit.survey->positions[index];
            const bool isEasy = std::ranges::binary_search(split.easy, position);
            if (isEasy || std::ranges::binary_search(split.hard, position)) {
                (isEasy ? easy : hard).add(system.result.scores[place], answerOf(audit.survey->items[index]));
            }
        }
    }
    return split;
}

void addVerdict(Audit& audit) {
    if (audit.survey->items.empty()) {
        audit.verdict = Tr::tr("These items have no answers, so their endings cannot be audited.");
        audit.evidence = Tr::tr("They can still be checked for leaks and flaws.");
        return;
    }
    // The lower end of the interval decides, so that a lucky figure on a few items does not.
    const AuditedSystem* best = nullptr;
    for (const AuditedSystem& system : audit.systems) {
        const bool eligible = system.endingOnlyModel() || (system.kind == AuditedSystem::Kind::Rule &&
                                                           system.significant && system.readsText());
        if (eligible && system.rule.caution.isEmpty() &&
            (best == nullptr || system.result.overall.interval().low > best->result.overall.interval().low)) {
            best = &system;
        }
    }
    if (best == nullptr) {
        audit.verdict = Tr::tr("There are too few items for a verdict.");
        return;
    }
    const Accuracy& accuracy = best->result.overall;
    const QString cue = strongestCue(audit);
    QString sentence = Tr::tr("Endings alone give %1 (chance %2), which guessing could do.");
    if (accuracy.interval().low > accuracy.chance()) {
        sentence = Tr::tr("Endings alone give %1 (chance %2).");
    } else if (accuracy.interval().high < accuracy.chance()) {
        sentence = Tr::tr("Endings alone give %1 (chance %2): they mislead, as after too much filtering.");
    }
    audit.verdict =
        sentence.arg(roughPercent(accuracy.value()), roughPercent(accuracy.chance())) + u' ' +
        (cue.isEmpty() ? Tr::tr("No rule or word stands out.") : Tr::tr("Strongest cue: %1.").arg(cue));
    audit.evidence = Tr::tr("%1: %2.").arg(best->rule.name, accuracyInFull(accuracy));
}

} // namespace epilogue
