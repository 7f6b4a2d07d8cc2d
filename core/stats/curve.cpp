#include "core/stats/curve.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

namespace epilogue {
namespace {

bool isFinite(const CurvePoint& point) {
    return std::isfinite(point.y);
}

Curve finitePoints(Curve curve) {
    std::erase_if(curve, [](const CurvePoint& point) { return !isFinite(point); });
    return curve;
}

std::optional<double> valueAt(const Curve& curve, double x) {
    const auto after = std::ranges::lower_bound(curve, x, {}, &CurvePoint::x);
    if (after == curve.end()) {
        return std::nullopt;
    }
    if (after->x == x || after == curve.begin()) {
        return after->y;
    }
    const auto before = std::prev(after);
    return std::lerp(before->y, after->y, (x - before->x) / (after->x - before->x));
}

} // namespace

Curve meanCurve(std::span<const Curve> curves) {
    Curve mean;
    std::vector<Curve> finite;
    for (const Curve& curve : curves) {
        for (const CurvePoint& point : curve) {
            if (!isFinite(point)) {
                mean.push_back({.x = point.x, .y = std::numeric_limits<double>::quiet_NaN()});
            }
        }
        if (Curve points = finitePoints(curve); !points.empty()) {
            finite.push_back(std::move(points));
        }
    }
    if (!finite.empty()) {
        for (const CurvePoint& point :
             *std::ranges::max_element(finite, {}, [](const Curve& curve) { return curve.back().x; })) {
            std::vector<double> values;
            for (const Curve& curve : finite) {
                if (const auto value = valueAt(curve, point.x)) {
                    values.push_back(*value);
                }
            }
            const auto [low, high] = std::ranges::minmax(values);
            const double sum = std::accumulate(values.begin(), values.end(), 0.0);
            mean.push_back(
                {.x = point.x, .y = sum / static_cast<double>(values.size()), .low = low, .high = high});
        }
    }
    std::ranges::stable_sort(mean, {}, &CurvePoint::x);
    return mean;
}

Curve thinned(const Curve& curve, double from, double to, int columns) {
    const Curve finite = finitePoints(curve);
    auto first = std::ranges::lower_bound(finite, from, {}, &CurvePoint::x);
    auto last = std::ranges::upper_bound(finite, to, {}, &CurvePoint::x);
    first -= first != finite.begin() ? 1 : 0;
    last += last != finite.end() ? 1 : 0;

    const auto columnOf = [&](const CurvePoint& point) {
        return std::floor((point.x - from) / (to - from) * columns);
    };
    Curve kept;
    while (first < last) {
        const auto next = std::find_if(std::next(first), last, [&](const CurvePoint& point) {
            return columnOf(point) != columnOf(*first);
        });
        const auto [lowest, highest] = std::ranges::minmax_element(first, next, {}, &CurvePoint::y);
        kept.push_back(*std::min(lowest, highest));
        if (lowest != highest) {
            kept.push_back(*std::max(lowest, highest));
        }
        first = next;
    }
    return kept;
}

} // namespace epilogue
