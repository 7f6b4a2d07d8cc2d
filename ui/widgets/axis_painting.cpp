#include "ui/widgets/axis_painting.h"

#include "ui/widgets/theme.h"

#include <QLocale>
#include <QPainter>

namespace epilogue {

std::vector<Tick> roundTicks(const Axis& axis) {
    constexpr double pixelsPerTick = 45;
    const double step = roundStep(axis.range, qRound(std::abs(axis.last - axis.first) / pixelsPerTick));
    std::vector<Tick> ticks;
    for (auto count = std::llround(std::ceil(axis.range.from / step));
         static_cast<double>(count) * step <= axis.range.to; ++count) {
        const double value = static_cast<double>(count) * step;
        ticks.push_back({.pixel = axis.pixelOf(value), .text = QLocale().toString(value)});
    }
    return ticks;
}

std::vector<Tick> logarithmicTicks(const Axis& axis) {
    constexpr double roomyDecadePixels = 130; // For "1,000" beside "2,000".
    const bool roomy = std::abs(axis.pixelOf(1) - axis.pixelOf(0)) >= roomyDecadePixels;
    std::vector<Tick> ticks;
    for (qint64 power = 1; std::log10(power) <= axis.range.to; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            const double place = std::log10(factor * power);
            if (place >= axis.range.from && place <= axis.range.to && (factor == 1 || roomy)) {
                ticks.push_back({.pixel = axis.pixelOf(place), .text = QLocale().toString(factor * power)});
            }
        }
    }
    return ticks;
}

void paintBottomAxis(QPainter& painter, const QRectF& plot, const std::vector<Tick>& ticks,
                     const QString& title) {
    const int line = painter.fontMetrics().height();
    for (const auto& [x, text] : ticks) {
        painter.setPen(colours().border);
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        painter.setPen(colours().muted);
        painter.drawText(QRectF(x, plot.bottom(), 0, line), Qt::AlignCenter | Qt::TextDontClip, text);
    }
    painter.drawText(QRectF(plot.left(), plot.bottom() + line, plot.width(), line),
                     Qt::AlignRight | Qt::TextDontClip, title);
}

void paintLeftAxis(QPainter& painter, const QRectF& plot, const std::vector<Tick>& ticks,
                   const QString& title) {
    for (const auto& [y, text] : ticks) {
        painter.setPen(colours().border);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(colours().muted);
        painter.drawText(QRectF(0, y, plot.left() - space::tight, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    }
    painter.save();
    painter.translate(0, plot.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, plot.height(), painter.fontMetrics().height()),
                     Qt::AlignCenter | Qt::TextDontClip, title);
    painter.restore();
}

} // namespace epilogue
