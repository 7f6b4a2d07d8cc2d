#include "ui/widgets/point_map.h"

#include "ui/widgets/picture_export.h"
#include "ui/widgets/point_density.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace epilogue {
namespace {

constexpr double pickingReach = 12;

QPointF pointAt(const std::vector<float>& points, std::size_t index) {
    return {points[2 * index], points[(2 * index) + 1]};
}

/// Without the outermost few, so that a stray island does not shrink everything else.
std::pair<double, double> bulkOf(const std::vector<float>& points, std::size_t axis, int oneStrayIn = 2000) {
    std::vector<float> values;
    for (std::size_t index = axis; index < points.size(); index += 2) {
        values.push_back(points[index]);
    }
    const auto low = values.begin() + (std::ssize(values) / oneStrayIn);
    const auto high = values.end() - 1 - (low - values.begin());
    std::ranges::nth_element(values, low);
    const double from = *low;
    std::ranges::nth_element(values, high);
    return {from, std::max(*high - from, 1e-3)};
}

} // namespace

PointMap::PointMap() {
    setMouseTracking(true);
    offerPictureExport(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PointMap::setPoints(std::vector<float> points, std::vector<float> backdrop) {
    m_points = std::move(points);
    m_backdrop = std::move(backdrop);
    m_looks.assign(count(), {});
    m_current.reset();
    if (const std::vector<float>& all = m_backdrop.empty() ? m_points : m_backdrop; !all.empty()) {
        const auto [left, wide] = bulkOf(all, 0);
        const auto [top, high] = bulkOf(all, 1);
        if (const QRectF bounds(left, top, wide, high); m_bounds != bounds) {
            m_bounds = bounds;
            frame({});
        }
        m_contours = densityContours(all, m_bounds);
    }
    update();
}

void PointMap::frame(std::span<const int> points) {
    constexpr int oneStrayIn = 12;
    std::vector<float> chosen;
    for (const int point : points) {
        chosen.insert(chosen.end(), {m_points.at(2L * point), m_points.at((2L * point) + 1)});
    }
    m_frame = m_bounds;
    if (!chosen.empty()) {
        const auto [left, wide] = bulkOf(chosen, 0, oneStrayIn);
        const auto [top, high] = bulkOf(chosen, 1, oneStrayIn);
        const double margin = std::max(std::max(wide, high) / 5, m_bounds.width() / 50);
        m_frame = QRectF(left, top, wide, high).adjusted(-margin, -margin, margin, margin);
    }
    showAll();
}

void PointMap::setLooks(std::vector<PointLook> looks) {
    m_looks = std::move(looks);
    m_looks.resize(count());
    update();
}

void PointMap::setLabels(std::vector<MapLabel> labels) {
    m_labels = std::move(labels);
    update();
}

void PointMap::setCurrent(std::optional<int> point) {
    if (m_current != point) {
        m_current = point;
        update();
    }
}

void PointMap::setLassoing(bool lassoing) {
    m_lassoing = lassoing;
    setCursor(lassoing ? Qt::CrossCursor : Qt::ArrowCursor);
}

QTransform PointMap::toPixels() const {
    constexpr double filled = 0.9;
    const double scale = m_zoom * filled * std::min(width() / m_frame.width(), height() / m_frame.height());
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(scale, -scale)
        .translate(-m_centre.x(), -m_centre.y());
}

QPointF PointMap::pixelOf(int point) const {
    return toPixels().map(pointAt(m_points, point));
}

int PointMap::pointNear(QPointF pixel, double reach) const {
    const QPointF place = toPixels().inverted().map(pixel);
    double least = std::pow(reach / toPixels().m11(), 2);
    int nearest = -1;
    for (int point = 0; point < count(); ++point) {
        const QPointF apart = pointAt(m_points, point) - place;
        if (const double squared = QPointF::dotProduct(apart, apart);
            squared < least && m_looks[point].shape != PointLook::Shape::Faded) {
            least = squared;
            nearest = point;
        }
    }
    return nearest;
}

void PointMap::paintEvent(QPaintEvent* /*event*/) {
    constexpr double ring = 7;
    QPainter painter(this);
    const MapView view{
        .size = size(), .pixelRatio = devicePixelRatioF(), .toPixels = toPixels(), .zoom = m_zoom};
    painter.drawImage(0, 0, paintPoints(view, m_points, m_looks, m_backdrop));
    painter.setPen(hasFocus() ? colours().outline : colours().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    QColor faint = colours().text;
    faint.setAlphaF(0.4F);
    painter.setPen(QPen(faint, 0));
    painter.setTransform(view.toPixels);
    painter.drawLines(m_contours);
    painter.resetTransform();
    painter.setFont(smaller(font()));
    paintMapLabels(painter, view, m_labels);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, thickness] : {std::pair(colours().surface, 5), {colours().text, 2}}) {
        painter.setPen(QPen(colour, thickness));
        if (m_current && *m_current < count()) {
            painter.drawEllipse(pixelOf(*m_current), ring, ring);
        }
    }
    painter.setPen(QPen(colours().text, 1.5, Qt::DashLine));
    painter.drawPolygon(m_lasso);
}

void PointMap::zoomAround(QPointF pixel, double factor) {
    const QPointF before = toPixels().inverted().map(pixel);
    m_zoom = std::clamp(m_zoom * factor, 0.25, 1000.0);
    m_centre += before - toPixels().inverted().map(pixel);
    update();
}

void PointMap::showAll() {
    m_centre = m_frame.center();
    m_zoom = 1;
    update();
}

void PointMap::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> moves{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (moves.contains(key)) {
        m_centre += moves.at(key) * 2 * space::section / toPixels().m11();
        update();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomAround(rect().center(), key == Qt::Key_Minus ? 1 / 1.5 : 1.5);
    } else if (key == Qt::Key_0) {
        showAll();
    } else if (const int point = pointNear(rect().center(), width());
               (key == Qt::Key_Return || key == Qt::Key_Enter) && point >= 0) {
        Q_EMIT picked(point);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PointMap::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position(), std::pow(1.002, event->angleDelta().y()));
}

void PointMap::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = m_draggedTo = event->position();
    m_lasso =
        m_lassoing || event->modifiers().testFlag(Qt::ShiftModifier) ? QPolygonF({m_pressedAt}) : QPolygonF();
}

void PointMap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        if (const int point = pointNear(event->position(), pickingReach); m_hovered != point) {
            m_hovered = point;
            Q_EMIT hovered(point);
        }
        return;
    }
    if (m_lasso.isEmpty()) {
        const QTransform fromPixels = toPixels().inverted();
        m_centre +=
            fromPixels.map(std::exchange(m_draggedTo, event->position())) - fromPixels.map(event->position());
    } else if ((m_lasso.back() - event->position()).manhattanLength() > space::tight) {
        m_lasso.append(event->position());
    }
    update();
}

void PointMap::mouseReleaseEvent(QMouseEvent* event) {
    const QPolygonF lasso = toPixels().inverted().map(std::exchange(m_lasso, {}));
    update();
    if (lasso.size() > 2) {
        const QRectF around = lasso.boundingRect();
        std::vector<int> inside;
        for (int point = 0; point < count(); ++point) {
            if (around.contains(pointAt(m_points, point)) &&
                lasso.containsPoint(pointAt(m_points, point), Qt::WindingFill)) {
                inside.push_back(point);
            }
        }
        Q_EMIT lassoed(inside);
    } else if (const int point = pointNear(event->position(), pickingReach);
               point >= 0 &&
               (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance()) {
        Q_EMIT picked(point);
    }
}

void PointMap::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showAll();
}

void PointMap::leaveEvent(QEvent* /*event*/) {
    Q_EMIT hovered(m_hovered = -1);
}

} // namespace epilogue
