#include "app/verbs/groups_output.h"

#include "app/verbs/console.h"
#include "app/verbs/json.h"

namespace epilogue {

GroupedAccuracy findingByField(const SystemSet& set, const QString& field) {
    const System none;
    return accuracyByField(set.best ? set.systems[*set.best] : none, set.labelled, field);
}

QJsonArray groupsJson(const GroupedAccuracy& grouped, const Finding& whole,
                      std::span<const GroupedAccuracy> others) {
    std::map<QString, QJsonArray> systems;
    for (const GroupedAccuracy& other : others) {
        for (const FieldGroup& group : std::span(other.groups).first(other.compared)) {
            systems[group.value].append(QJsonObject{{u"name"_s, other.system},
                                                    {u"items"_s, group.accuracy.items},
                                                    {u"accuracy"_s, group.accuracy.value()},
                                                    {u"interval"_s, asJson(group.interval)}});
        }
    }
    QJsonArray list;
    for (const FieldGroup& group : grouped.groups) {
        QJsonObject json{{u"value"_s, group.value.isEmpty() ? QJsonValue() : QJsonValue(group.value)},
                         {u"items"_s, static_cast<qint64>(group.positions.size())},
                         {u"finding"_s, findingJson(grouped.findingOf(group, whole))}};
        if (!others.empty()) {
            json.insert(u"systems"_s, systems[group.value]);
        }
        list.append(json);
    }
    return list;
}

void printGroups(const GroupedAccuracy& grouped) {
    if (grouped.compared == 0) {
        return;
    }
    console::print(u'\n' + grouped.conclusion());
    std::vector<QStringList> rows{
        {grouped.field, Tr::tr("Accuracy (95% interval, corrected for %1 groups)").arg(grouped.compared),
         Tr::tr("Above chance")}};
    for (const FieldGroup& group : grouped.groups) {
        rows.push_back({group.name().left(60), grouped.markedFigure(group),
                        grouped.isAboveChance(group) ? Tr::tr("yes") : QString()});
    }
    console::printTable(rows);
}

} // namespace epilogue
