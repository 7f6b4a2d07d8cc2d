// The JSON of values that several verbs print. What is undefined is null.
#pragma once

#include "core/data/item_changes.h"
#include "core/project/ids.h"
#include "core/stats/accuracy.h"
#include "core/systems/finding.h"

#include <QJsonArray>

#include <optional>

namespace epilogue {

[[nodiscard]] inline QJsonValue asJson(Interval interval) {
    return QJsonArray{interval.low, interval.high};
}

[[nodiscard]] inline QJsonValue asJson(const Accuracy& accuracy) {
    return accuracy.items > 0 ? QJsonValue(accuracy.value()) : QJsonValue();
}

[[nodiscard]] inline QJsonValue asJson(RunId run) {
    return numberOf(run);
}

template <class Value>
[[nodiscard]] QJsonValue asJson(const std::optional<Value>& value) {
    if constexpr (requires { asJson(*value); }) {
        return value ? asJson(*value) : QJsonValue();
    } else {
        return value ? QJsonValue(*value) : QJsonValue();
    }
}

/// The ids under each kind of change.
[[nodiscard]] inline QJsonObject changesJson(std::span<const ItemChange> changes) {
    QJsonObject json;
    for (const ChangeKind kind : changeKinds) {
        QJsonArray ids;
        for (const ItemChange& change : changes) {
            if (change.is(kind)) {
                ids += change.id;
            }
        }
        json.insert(keyOf(kind), ids);
    }
    return json;
}

[[nodiscard]] inline QJsonObject findingJson(const Finding& finding) {
    const auto ifJudged = [&](const QJsonValue& value) { return finding.judged() ? value : QJsonValue(); };
    return {{u"biased"_s, asJson(finding.biased())},
            {u"accuracy"_s, asJson(finding.accuracy)},
            {u"interval"_s, ifJudged(asJson(finding.interval()))},
            {u"chance"_s, ifJudged(finding.accuracy.chance())},
            {u"items"_s, finding.accuracy.items},
            {u"system"_s, ifJudged(finding.system)},
            {u"trained_on"_s, finding.trainedOn.isEmpty() ? QJsonValue() : QJsonValue(finding.trainedOn)},
            {u"optimistic"_s, false},
            {u"p"_s, ifJudged(finding.p)},
            {u"depth"_s, keyOf(finding.depth)},
            {u"detectable"_s, asJson(finding.detectable)}};
}

} // namespace epilogue
