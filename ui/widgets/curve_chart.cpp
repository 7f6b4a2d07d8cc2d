#include "ui/widgets/curve_chart.h"

#include "ui/widgets/chart_canvas.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/rich_text.h"

#include <QKeyEvent>
#include <QRubberBand>
#include <QToolTip>

#include <cmath>

namespace epilogue {
namespace {

constexpr double zoomStep = 0.8;

} // namespace

CurveChart::CurveChart(ChartAxes axes)
    : m_axes(std::move(axes)), m_canvas(new ChartCanvas(m_axes)),
      m_band(new QRubberBand(QRubberBand::Rectangle, this)) {
    constexpr QSize smallest(240, 170);
    m_canvas->setAttribute(Qt::WA_TransparentForMouseEvents);
    setLayout(column({m_canvas}));
    setMinimumSize(smallest);
    setMouseTracking(true);
    offerPictureExport(this);
    m_band->raise();
    m_band->hide();
}

void CurveChart::setData(ChartData contents) {
    m_data = std::move(contents);
    const Range whole = xRangeOf(m_data, m_axes);
    if (m_zoom && m_zoom->from >= whole.to) {
        m_zoom.reset();
    }
    redraw();
}

Range CurveChart::visibleRange() const {
    return m_zoom.value_or(xRangeOf(m_data, m_axes));
}

void CurveChart::redraw() {
    m_canvas->draw(m_data, visibleRange(), m_zoom.has_value());
}

void CurveChart::zoomTo(Range range) {
    constexpr double closest = 1e-3;
    const Range whole = xRangeOf(m_data, m_axes);
    range = {.from = std::max(range.from, whole.from), .to = std::min(range.to, whole.to)};
    if (range.span() > whole.span() * closest) {
        m_zoom = range == whole ? std::nullopt : std::optional(range);
        redraw();
    }
}

void CurveChart::zoomAround(double x, double factor) {
    const auto [from, to] = visibleRange();
    zoomTo({.from = std::lerp(x, from, factor), .to = std::lerp(x, to, factor)});
}

void CurveChart::pointAt(std::optional<double> x) {
    m_cursor = x ? nearestX(m_data, *x) : std::nullopt;
    m_canvas->markX(m_cursor);
    if (const std::optional<double> cursor = m_cursor) {
        setAccessibleDescription(valuesAt(m_data, m_axes, *cursor));
        const QPoint anchor(qRound(m_canvas->pixelOf(*cursor)), m_canvas->plotArea().top());
        QToolTip::showText(mapToGlobal(anchor), plainTooltip(accessibleDescription()), this);
    } else {
        QToolTip::hideText();
    }
}

void CurveChart::stepCursor(int direction) {
    constexpr int stepsAcross = 50;
    const Range range = visibleRange();
    for (int step = 1; step <= stepsAcross; ++step) {
        const double x = m_cursor.value_or(range.from) + (direction * step * range.span() / stepsAcross);
        if (x >= range.from && x <= range.to && nearestX(m_data, x) != m_cursor) {
            pointAt(x);
            return;
        }
    }
}

void CurveChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        redraw();
    }
}

void CurveChart::resizeEvent(QResizeEvent* /*event*/) {
    redraw();
}

void CurveChart::keyPressEvent(QKeyEvent* event) {
    const double centre = m_cursor.value_or(std::midpoint(visibleRange().from, visibleRange().to));
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomAround(centre, zoomStep);
        break;
    case Qt::Key_Minus:
        zoomAround(centre, 1 / zoomStep);
        break;
    case Qt::Key_0:
    case Qt::Key_Escape:
        zoomTo(xRangeOf(m_data, m_axes));
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        stepCursor(event->key() == Qt::Key_Left ? -1 : 1);
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

void CurveChart::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    zoomAround(m_canvas->valueAt(event->position().x()), std::pow(zoomStep, notches));
}

void CurveChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_dragStart = event->pos().x();
        m_band->setGeometry({});
        m_band->show();
    }
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    const QRect plot = m_canvas->plotArea();
    if (m_band->isVisible()) {
        m_band->setGeometry(QRect::span({m_dragStart, plot.top()}, {event->pos().x(), plot.bottom()}) & plot);
    } else {
        pointAt(plot.contains(event->pos()) ? std::optional(m_canvas->valueAt(event->position().x()))
                                            : std::nullopt);
    }
}

void CurveChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_band->isVisible() && m_band->width() > space::normal) {
        zoomTo({.from = m_canvas->valueAt(m_band->x()), .to = m_canvas->valueAt(m_band->geometry().right())});
    }
    m_band->hide();
}

void CurveChart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomTo(xRangeOf(m_data, m_axes));
}

void CurveChart::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

} // namespace epilogue
