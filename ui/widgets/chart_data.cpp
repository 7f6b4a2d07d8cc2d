#include "ui/widgets/chart_data.h"

#include "core/base/tr.h"
#include "core/stats/wording.h"
#include "ui/widgets/theme.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace epilogue {
namespace {

const CurvePoint& nearestPoint(const Curve& curve, double x) {
    return *std::ranges::min_element(curve, {},
                                     [x](const CurvePoint& point) { return std::abs(point.x - x); });
}

} // namespace

QPen curvePen(std::size_t index) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    constexpr double width = 1.8;
    const auto& palette = colours().series;
    return {palette.at(index % palette.size()), width, styles.at(index % styles.size()), Qt::RoundCap,
            Qt::RoundJoin};
}

Range rangeSpanning(const std::vector<double>& values, double spare) {
    if (values.empty()) {
        return {};
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double margin =
        highest > lowest ? (highest - lowest) * spare : std::max(std::abs(lowest) / 10, 0.05);
    return {.from = lowest - margin, .to = highest + margin};
}

double roundStep(Range range, int ticks) {
    const double rough = range.span() / std::max(ticks, 2);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const int factor : {1, 2, 5}) {
        if (factor * power >= rough) {
            return factor * power;
        }
    }
    return 10 * power;
}

Range xRangeOf(const ChartData& data, const ChartAxes& axes) {
    constexpr double spare = 0.025;
    std::vector<double> ends =
        axes.fromZero ? std::vector{0.0, std::max(data.xEnd, 1.0)} : std::vector<double>();
    for (const auto& [name, curve] : data.curves) {
        if (!curve.empty()) {
            ends.insert(ends.end(), {curve.front().x, std::max(curve.back().x, data.xEnd)});
        }
    }
    return rangeSpanning(ends.empty() && data.xEnd > 0 ? std::vector{1.0, data.xEnd} : ends, spare);
}

Range yRangeOf(const ChartData& data, const ChartAxes& axes, Range x) {
    constexpr double spare = 0.08;
    std::vector<double> values(axes.fromZero ? 1 : 0);
    const auto include = [&](const Curve& curve) {
        for (const CurvePoint& point : curve) {
            if (std::isfinite(point.y) && point.x >= x.from && point.x <= x.to) {
                values.insert(values.end(), {point.low, point.high});
            }
        }
    };
    std::ranges::for_each(data.curves, include, &NamedCurve::curve);
    std::ranges::for_each(data.looks, include, &CurveLook::raw);
    std::ranges::transform(data.levels, std::back_inserter(values), &ChartLevel::y);
    Range range = rangeSpanning(values, spare);
    range.from = axes.fromZero ? 0 : range.from;
    return range;
}

std::optional<double> nearestX(const ChartData& data, double x) {
    Curve candidates;
    for (const auto& [name, curve] : data.curves) {
        if (!curve.empty()) {
            candidates.push_back(nearestPoint(curve, x));
        }
    }
    return candidates.empty() ? std::nullopt : std::optional(nearestPoint(candidates, x).x);
}

QString valuesAt(const ChartData& data, const ChartAxes& axes, double x) {
    const auto text = [&](double y) { return axes.percent ? percentText(y) : QLocale().toString(y, 'g', 4); };
    QStringList lines{axes.xTitle + u' ' + QLocale().toString(x, 'g', 4)};
    for (const auto& [name, curve] : data.curves) {
        if (curve.empty() || x < curve.front().x || x > curve.back().x) {
            continue;
        }
        const CurvePoint& point = nearestPoint(curve, x);
        QString value = std::isfinite(point.y) ? text(point.y) : Tr::tr("not a number");
        if (point.low < point.high) {
            value = Tr::tr("%1 (%2 to %3)").arg(value, text(point.low), text(point.high));
        }
        lines.append(Tr::tr("%1: %2").arg(name, value));
    }
    return lines.join(u'\n');
}

} // namespace epilogue
