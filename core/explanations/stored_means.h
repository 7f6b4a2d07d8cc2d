// A mean with its interval, as the analyses of explanations store it.
#pragma once

#include "core/stats/summary.h"

#include <QJsonArray>

namespace epilogue {

/// There must be at least one value.
[[nodiscard]] inline QJsonValue jsonOfMean(std::span<const double> values) {
    const auto [mean, interval] = estimateMean(values);
    return QJsonArray{mean, interval.low, interval.high};
}

[[nodiscard]] inline MeanEstimate estimateFromJson(const QJsonValue& json) {
    return {.mean = json[0].toDouble(), .interval = {.low = json[1].toDouble(), .high = json[2].toDouble()}};
}

} // namespace epilogue
