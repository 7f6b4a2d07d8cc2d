#include "core/systems/groups.h"

#include "core/stats/wording.h"

#include <ranges>
#include <set>

namespace epilogue {
namespace {

void requireField(std::span<const Item> items, const QString& field) {
    std::set<QString> names;
    for (const Item& item : items) {
        if (item.fields.contains(field)) {
            return;
        }
        names.insert(item.fields.keyBegin(), item.fields.keyEnd());
    }
    const QString others = QStringList(names.begin(), names.end()).join(", "_L1);
    throw Error(names.empty() ? Tr::tr("These items have no fields.")
                              : Tr::tr("These items have no field “%1”. They have: %2.").arg(field, others),
                ErrorKind::NotFound);
}

/// Values that differ only in case or spacing are usually one value, typed by several people.
QString lookalikesNote(std::span<const FieldGroup> groups) {
    std::map<QString, std::pair<std::size_t, QStringList>> itemsAndSpellings;
    for (const FieldGroup& group : groups) {
        auto& [items, spellings] = itemsAndSpellings[group.value.simplified().toCaseFolded()];
        items += group.positions.size();
        spellings += Tr::tr("“%1”").arg(group.value);
    }
    std::erase_if(itemsAndSpellings, [](const auto& entry) { return entry.second.second.size() < 2; });
    if (itemsAndSpellings.empty()) {
        return {};
    }
    QStringList commonest = std::ranges::max(std::views::values(itemsAndSpellings)).second;
    commonest.sort();
    return Tr::tr("Values that differ only in case or spacing count as separate groups, such as %1.")
        .arg(commonest.join(u'/'));
}

} // namespace

QString FieldGroup::name() const {
    return value.isEmpty() ? Tr::tr("(none)") : value.simplified();
}

QString FieldGroup::figure() const {
    if (accuracy.items == 0) {
        return u"–"_s;
    }
    return Tr::tr("%1 of %2")
        .arg(Tr::tr("%1 (%2–%3)")
                 .arg(percentText(accuracy.value()), pointsText(interval.low), pointsText(interval.high)),
             countText(accuracy.items));
}

QString GroupedAccuracy::conclusion() const {
    int aboveChance = 0;
    int clearOfChance = 0;
    int unlikeTheWhole = 0;
    for (const FieldGroup& group : std::span(groups).first(compared)) {
        aboveChance += isAboveChance(group) ? 1 : 0;
        clearOfChance += group.interval.low > group.accuracy.chance() ? 1 : 0;
        unlikeTheWhole +=
            group.interval.low > overall.value() || group.interval.high < overall.value() ? 1 : 0;
    }
    QString counted = Tr::tr("%1 is above chance in %2 of %3 groups by %4.")
                          .arg(system, countText(aboveChance), countText(compared), field);
    if (aboveChance > clearOfChance) {
        counted +=
            u' ' + Tr::tr("That test leaves out ties, so it can pass where an interval reaches chance.");
    }
    const QString differing =
        unlikeTheWhole == 0
            ? Tr::tr("No group differs reliably from its overall %1.").arg(percentText(overall.value()))
            : Tr::tr("Groups that differ from its overall %1, marked ▲ or ▼: %2.")
                  .arg(percentText(overall.value()), countText(unlikeTheWhole));
    QStringList sentences{counted, differing};
    if (inflation > 1) {
        sentences += Tr::tr(
            "A probe of all items can miss one group’s cue: try a rule, or audit the group as a slice.");
    }
    return (sentences << lookalikesNote(groups)).join(u' ').trimmed();
}

QString GroupedAccuracy::markedFigure(const FieldGroup& group) const {
    if (group.interval.low > overall.value()) {
        return u"▲ "_s + group.figure();
    }
    return group.interval.high < overall.value() ? u"▼ "_s + group.figure() : group.figure();
}

Finding GroupedAccuracy::findingOf(const FieldGroup& group, Finding whole) const {
    whole.accuracy = group.accuracy;
    whole.groups = compared;
    const int tails = 2 * std::max(compared, 1);
    whole.p = std::min(1.0, tails * group.test.tails(inflation).atLeast);
    whole.detectable = group.accuracy.items > 0
                           ? detectableRate(group.accuracy.effectiveItems(), group.accuracy.chance(),
                                            significanceLevel / tails)
                           : std::nullopt;
    return whole;
}

GroupedAccuracy accuracyByField(const System& system, const LabelledItems& labelled, const QString& field) {
    requireField(labelled.items, field);
    std::map<QString, FieldGroup> byValue;
    std::map<const FieldGroup*, AccuracyTally> tallies;
    for (std::size_t index = 0; index < labelled.items.size(); ++index) {
        FieldGroup& group = byValue[labelled.items[index].fields.value(field)];
        group.positions.push_back(labelled.positions[index]);
        if (const auto choice = system.choices.find(group.positions.back()); choice != system.choices.end()) {
            const auto& [scores, answer, right, story] = choice->second;
            tallies[&group].add(scores, answer, story);
            group.test.add(static_cast<int>(bestEndings(scores).size()), static_cast<int>(scores.size()),
                           creditFor(scores, answer) > 0, story);
        }
    }
    GroupedAccuracy grouped{.field = field,
                            .system = system.name,
                            .overall = system.accuracy(),
                            .inflation = system.kind == System::Kind::Probe ? crossValidationInflation : 1};
    for (auto& [value, group] : byValue) {
        group.value = value;
        group.accuracy = tallies[&group].total();
        group.accuracy.dependence *= grouped.inflation;
        grouped.compared += group.accuracy.items > 0 ? 1 : 0;
        grouped.groups.push_back(std::move(group));
    }
    for (FieldGroup& group : grouped.groups) {
        group.interval = group.accuracy.intervalAmong(std::max(grouped.compared, 1));
    }
    std::ranges::stable_sort(grouped.groups, std::greater(), [](const FieldGroup& group) {
        return group.accuracy.items > 0 ? group.accuracy.value() : -1;
    });
    return grouped;
}

} // namespace epilogue
