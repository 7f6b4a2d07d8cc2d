// What a curve chart is given, free of any chart library.
#pragma once

#include "core/stats/curve.h"

#include <QPen>
#include <QString>

#include <optional>

namespace epilogue {

struct ChartAxes {
    QString xTitle;
    QString yTitle;
    bool percent = false;  ///< The y values are fractions, shown as percentages.
    bool fromZero = false; ///< Both axes include 0.
    bool markers = false;  ///< Each point is drawn, for curves that have few.
};

struct ChartLevel {
    double y = 0;
    QString label;

    bool operator==(const ChartLevel&) const = default;
};

struct CurveLook {
    std::size_t pen = 0;       ///< As curvePen() takes it.
    bool emphasised = false;   ///< Drawn thicker than the others.
    Curve raw;                 ///< Drawn faintly behind a curve that was smoothed.
    std::vector<double> rings; ///< The x of each point to draw a ring around.
};

struct ChartData {
    std::vector<NamedCurve> curves; ///< A band shows each point's low and high.
    std::vector<ChartLevel> levels; ///< Horizontal lines to compare with, such as chance.
    double xEnd = 0;                ///< Room for curves that are still growing.
    std::vector<CurveLook> looks;   ///< One for each curve. Without them, the curves take the pens in order.
};

/// Curves differ in their dashes as well as in colour.
[[nodiscard]] QPen curvePen(std::size_t index);

struct Range {
    double from = 0;
    double to = 1;

    [[nodiscard]] double span() const { return to - from; }
    bool operator==(const Range&) const = default;
};

/// From the lowest value to the highest, with a share to spare at each end.
[[nodiscard]] Range rangeSpanning(const std::vector<double>& values, double spare);
/// 1, 2 or 5 times a power of ten, giving at most about `ticks` ticks.
[[nodiscard]] double roundStep(Range range, int ticks);
[[nodiscard]] Range xRangeOf(const ChartData& data, const ChartAxes& axes);
/// Fits the finite values within `x`, with some room to spare.
[[nodiscard]] Range yRangeOf(const ChartData& data, const ChartAxes& axes, Range x);

/// The x of the point nearest to `x` in any curve.
[[nodiscard]] std::optional<double> nearestX(const ChartData& data, double x);
/// A line for the x value, then one for each curve that reaches it.
[[nodiscard]] QString valuesAt(const ChartData& data, const ChartAxes& axes, double x);

} // namespace epilogue
