#include "ui/widgets/chart_canvas.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

namespace epilogue {
namespace {

void setUpAxis(QValueAxis& axis, const QString& title, Range range, double step, const QFont& font) {
    // Ticks follow the interval, so the old one must not meet a far wider range.
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(range.from, range.to);
    axis.setTickInterval(step);
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setLabelFormat(u"%.6g"_s);
    axis.setTruncateLabels(false);
    axis.setTitleText(title.toHtmlEscaped());
    axis.setTitleFont(font);
    axis.setLabelsFont(font);
    axis.setTitleBrush(colours().muted);
    axis.setLabelsColor(colours().muted);
    axis.setGridLineColor(colours().border);
    axis.setLineVisible(false);
}

} // namespace

ChartCanvas::ChartCanvas(ChartAxes axes)
    : m_axes(std::move(axes)), m_xAxis(new QValueAxis), m_yAxis(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->setLocalizeNumbers(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, space::normal, space::normal, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxis, Qt::AlignLeft);
}

void ChartCanvas::draw(const ChartData& contents, Range x, bool zoomed) {
    constexpr QSize roomPerTick(55, 42);
    const QFont small = smaller(font());
    setBackgroundBrush(colours().surface);

    const Range values = yRangeOf(contents, m_axes, x);
    const Range y{.from = values.from * scale(), .to = values.to * scale()};
    const double xStep = roundStep(x, width() / roomPerTick.width());
    setUpAxis(*m_xAxis, m_axes.xTitle, x, m_axes.markers ? std::max(xStep, 1.0) : xStep, small);
    setUpAxis(*m_yAxis, m_axes.yTitle, y, roundStep(y, height() / roomPerTick.height()), small);

    m_gaps.clear();
    m_rings.clear();
    m_levels = contents.levels;
    m_zoomed = zoomed;
    setSeriesCount(contents.curves.size());
    for (std::size_t index = 0; index < contents.curves.size(); ++index) {
        drawCurve(contents, index, x);
    }
    viewport()->update();
}

void ChartCanvas::setSeriesCount(std::size_t count) {
    for (; m_series.size() > count; m_series.pop_back()) {
        delete m_series.back().line;
        delete m_series.back().band;
        delete m_series.back().raw;
    }
    while (m_series.size() < count) {
        const auto [line, band, raw] =
            m_series.emplace_back(new QLineSeries, new QAreaSeries, new QLineSeries);
        band->setUpperSeries(new QLineSeries(band));
        band->setLowerSeries(new QLineSeries(band));
        for (QAbstractSeries* series : std::initializer_list<QAbstractSeries*>{band, raw, line}) {
            chart()->addSeries(series);
            series->attachAxis(m_xAxis);
            series->attachAxis(m_yAxis);
        }
    }
}

QList<QPointF> ChartCanvas::lineThrough(const Curve& points, double CurvePoint::* height) const {
    QList<QPointF> line;
    for (const CurvePoint& point : points) {
        line.emplace_back(point.x, point.*height * scale());
    }
    return line;
}

void ChartCanvas::drawCurve(const ChartData& contents, std::size_t index, Range x) {
    constexpr float bandOpacity = 0.16F;
    constexpr float crowdedBandOpacity = 0.05F;
    constexpr float rawOpacity = 0.3F;
    constexpr double markerSize = 3;
    constexpr double emphasis = 1.5;
    const Curve& curve = contents.curves[index].curve;
    const CurveLook plain{.pen = index};
    const CurveLook& look = index < contents.looks.size() ? contents.looks[index] : plain;
    const bool crowded = contents.looks.size() > 2 && !look.emphasised;
    QPen pen = curvePen(look.pen);
    pen.setWidthF(pen.widthF() * (look.emphasised ? emphasis : 1));
    const Curve points = thinned(curve, x.from, x.to, width() / 2);
    const auto [line, band, raw] = m_series[index];
    line->setPen(pen);
    const bool sparse = std::ssize(points) * space::wide < width();
    line->setPointsVisible((m_axes.markers && (sparse || contents.looks.empty())) || points.size() == 1);
    line->setMarkerSize(markerSize);
    line->replace(lineThrough(points, &CurvePoint::y));
    QColor shade = pen.color();
    shade.setAlphaF(crowded ? crowdedBandOpacity : bandOpacity);
    band->setPen(Qt::NoPen);
    band->setBrush(shade);
    band->upperSeries()->replace(lineThrough(points, &CurvePoint::high));
    band->lowerSeries()->replace(lineThrough(points, &CurvePoint::low));
    shade.setAlphaF(rawOpacity);
    raw->setPen(QPen(shade, 1));
    raw->replace(lineThrough(thinned(look.raw, x.from, x.to, width() / 2), &CurvePoint::y));

    for (const CurvePoint& point : curve) {
        if (point.x < x.from || point.x > x.to) {
            continue;
        }
        if (!std::isfinite(point.y)) {
            m_gaps.push_back({.x = point.x, .colour = pen.color()});
        } else if (std::ranges::count(look.rings, point.x) > 0) {
            m_rings.push_back({.point = {point.x, point.y}, .colour = pen.color()});
        }
    }
}

void ChartCanvas::markX(std::optional<double> x) {
    m_marked = x;
    viewport()->update();
}

QRect ChartCanvas::plotArea() const {
    return chart()->plotArea().toRect();
}

double ChartCanvas::valueAt(double pixel) const {
    const QRectF plot = chart()->plotArea();
    return std::lerp(m_xAxis->min(), m_xAxis->max(), (pixel - plot.left()) / plot.width());
}

double ChartCanvas::pixelOf(double x) const {
    const QRectF plot = chart()->plotArea();
    return std::lerp(plot.left(), plot.right(), (x - m_xAxis->min()) / (m_xAxis->max() - m_xAxis->min()));
}

double ChartCanvas::heightOf(double y) const {
    const QRectF plot = chart()->plotArea();
    return std::lerp(plot.bottom(), plot.top(),
                     ((y * scale()) - m_yAxis->min()) / (m_yAxis->max() - m_yAxis->min()));
}

void ChartCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF plot = chart()->plotArea();
    const auto drawVertical = [&](double x) {
        painter->drawLine(QLineF(pixelOf(x), plot.top(), pixelOf(x), plot.bottom()));
    };
    painter->setFont(m_xAxis->labelsFont());
    const int textHeight = painter->fontMetrics().height();

    painter->setPen(QPen(colours().muted, 1, Qt::DashLine));
    for (const auto& [value, label] : m_levels) {
        const double y = heightOf(value);
        painter->drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter->drawText(QRectF(plot.left(), y - textHeight, plot.width() - space::tight, textHeight),
                          Qt::AlignRight, label);
    }
    if (m_zoomed) {
        painter->drawText(plot, Qt::AlignRight | Qt::AlignTop, Tr::tr("Double-click to see all"));
    }
    if (m_marked) {
        painter->setPen(colours().outline);
        drawVertical(*m_marked);
    }
    painter->setBrush(Qt::NoBrush);
    for (const auto& [point, colour] : m_rings) {
        painter->setPen(QPen(colour, 2));
        painter->drawEllipse(QPointF(pixelOf(point.x()), heightOf(point.y())), space::normal, space::normal);
    }
    for (const auto& [x, colour] : m_gaps) {
        painter->setPen(QPen(colour, 1.5, Qt::DotLine));
        drawVertical(x);
        const QString mark = Tr::tr("× NaN");
        const double left = std::min(pixelOf(x) + space::tight,
                                     plot.right() - painter->fontMetrics().horizontalAdvance(mark));
        painter->drawText(QPointF(left, plot.top() + textHeight), mark);
    }
}

} // namespace epilogue
