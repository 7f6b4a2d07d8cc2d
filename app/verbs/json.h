// The JSON of values that several verbs print. What is undefined is null.
#pragma once

#include "core/project/ids.h"
#include "core/stats/accuracy.h"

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

} // namespace epilogue
