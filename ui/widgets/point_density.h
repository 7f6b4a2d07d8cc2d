// Where points in a plane crowd. The points have x and y in turn.
#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

#include <span>

namespace epilogue {

/// The member with most others near it. A group in two islands would have its mean in the sea.
[[nodiscard]] QPointF densestPlace(std::span<const float> points, std::span<const int> members);

/// The outlines of the densest areas that hold nine tenths, six tenths and three tenths of the points.
[[nodiscard]] QList<QLineF> densityContours(std::span<const float> points, const QRectF& bounds);

} // namespace epilogue
