// Paints the points and the labels of a map.
#pragma once

#include <QColor>
#include <QImage>
#include <QPointF>

#include <limits>
#include <span>

class QPainter;

namespace epilogue {

struct MapLabel {
    QPointF place;
    QString text;
    QColor colour;
    double leastZoom = 0; ///< It shows from this magnification, and up to the next.
    double mostZoom = std::numeric_limits<double>::infinity();
};

struct PointLook {
    enum class Shape : std::uint8_t { Faded, Dot, Cross };

    QRgb colour = 0;
    Shape shape = Shape::Dot;
};

/// A dot for a right choice and a cross for a wrong one. Ties and unscored items are faint.
[[nodiscard]] PointLook lookOfCredit(double credit);

struct MapView {
    QSize size;
    double pixelRatio = 1;
    QTransform toPixels;
    double zoom = 1;
};

/// The points and the backdrop have x and y in turn. Faded points lie behind the others.
[[nodiscard]] QImage paintPoints(const MapView& view, std::span<const float> points,
                                 std::span<const PointLook> looks, std::span<const float> backdrop);

/// Earlier labels come first. One that finds no free room near its place is left out.
void paintMapLabels(QPainter& painter, const MapView& view, std::span<const MapLabel> labels);

} // namespace epilogue
