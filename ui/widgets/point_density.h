// Where points in a plane crowd. The points have x and y in turn.
#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

#include <span>

namespace epilogue {

/// The place of densestMember().
[[nodiscard]] QPointF densestPlace(std::span<const float> points, std::span<const int> members);

/// The outlines of the densest areas that hold nine tenths, six tenths and three tenths of the points.
[[nodiscard]] QList<QLineF> densityContours(std::span<const float> points, const QRectF& bounds);

} // namespace epilogue
