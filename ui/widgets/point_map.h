// Very many points in a plane, painted straight into an image, with contours, labels, pan, zoom and a lasso.
#pragma once

#include "ui/widgets/map_painting.h"

#include <QPolygonF>
#include <QWidget>

#include <optional>

namespace epilogue {

/// Drag to pan, or with Shift to draw a lasso. Scroll or press + and - to zoom; double-click or press 0 to
/// see everything. The arrow keys pan, and Enter picks the point in the middle.
class PointMap : public QWidget {
    Q_OBJECT

public:
    PointMap();

    /// Each has x and y in turn. The backdrop is drawn faintly, and cannot be picked.
    void setPoints(std::vector<float> points, std::vector<float> backdrop = {});
    /// Makes the bulk of these points the whole view, at a zoom of 1. With none, that is all points again.
    void frame(std::span<const int> points);
    void setLooks(std::vector<PointLook> looks);
    void setLabels(std::vector<MapLabel> labels);
    void setCurrent(std::optional<int> point);
    /// Makes a plain drag draw the lasso.
    void setLassoing(bool lassoing);

    [[nodiscard]] QPointF pixelOf(int point) const;
    [[nodiscard]] const std::vector<PointLook>& looks() const { return m_looks; }

Q_SIGNALS:
    /// -1 for none.
    void hovered(int point);
    void picked(int point);
    void lassoed(const std::vector<int>& points);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_points.size() / 2); }
    [[nodiscard]] QTransform toPixels() const;
    [[nodiscard]] int pointNear(QPointF pixel, double reach) const;

    void zoomAround(QPointF pixel, double factor);
    void showAll();

    std::vector<float> m_points;
    std::vector<float> m_backdrop;
    std::vector<PointLook> m_looks;
    std::vector<MapLabel> m_labels;
    QList<QLineF> m_contours;
    std::optional<int> m_current;
    QRectF m_bounds{0, 0, 1, 1};
    QRectF m_frame = m_bounds;
    QPointF m_centre;
    double m_zoom = 1;
    bool m_lassoing = false;
    QPolygonF m_lasso;
    QPointF m_pressedAt;
    QPointF m_draggedTo;
    int m_hovered = -1;
};

} // namespace epilogue
