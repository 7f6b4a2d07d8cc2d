// Axes for the charts that are painted directly.
#pragma once

#include "ui/widgets/chart_data.h"

#include <QRectF>

#include <cmath>

class QPainter;

namespace epilogue {

struct Axis {
    Range range;
    double first = 0; ///< The pixels of the range's two ends.
    double last = 0;

    [[nodiscard]] double pixelOf(double value) const {
        return std::lerp(first, last, (value - range.from) / range.span());
    }
};

struct Tick {
    double pixel = 0;
    QString text;
};

[[nodiscard]] std::vector<Tick> roundTicks(const Axis& axis);
/// At 1, 2 and 5 times the powers of ten, for an axis whose range is of decimal logarithms.
[[nodiscard]] std::vector<Tick> logarithmicTicks(const Axis& axis);

/// Each draws grid lines, and needs two lines of text outside the plot. The left one needs three.
void paintBottomAxis(QPainter& painter, const QRectF& plot, const std::vector<Tick>& ticks,
                     const QString& title);
void paintLeftAxis(QPainter& painter, const QRectF& plot, const std::vector<Tick>& ticks,
                   const QString& title);

} // namespace epilogue
