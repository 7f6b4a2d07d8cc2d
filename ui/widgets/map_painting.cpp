#include "ui/widgets/map_painting.h"

#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace epilogue {
namespace {

/// The pixels of one mark, as offsets into an image. QPainter would take twenty times as long for each.
class Stamp {
public:
    Stamp(QImage& image, const QTransform& toPixels, double diameter, bool cross)
        : m_pixels(reinterpret_cast<QRgb*>(image.bits())), m_stride(image.width()),
          m_reach(qCeil(diameter / 2)), m_scale(toPixels.m11(), toPixels.m22()),
          m_shift(toPixels.dx(), toPixels.dy()),
          m_limit(image.width() - m_reach - 1, image.height() - m_reach - 1) {
        for (int y = -m_reach; y <= m_reach; ++y) {
            for (int x = -m_reach; x <= m_reach; ++x) {
                if (cross ? std::abs(std::abs(x) - std::abs(y)) <= m_reach / 4
                          : std::hypot(x - 0.25, y - 0.25) <= diameter / 2) {
                    m_offsets.push_back((y * m_stride) + x);
                }
            }
        }
    }

    void print(std::span<const float> points, std::size_t point, QRgb colour) const {
        const double x = (points[2 * point] * m_scale.x()) + m_shift.x();
        const double y = (points[(2 * point) + 1] * m_scale.y()) + m_shift.y();
        if (x >= m_reach && y >= m_reach && x <= m_limit.x() && y <= m_limit.y()) {
            QRgb* centre = m_pixels + (static_cast<qsizetype>(y) * m_stride) + static_cast<qsizetype>(x);
            std::ranges::for_each(m_offsets, [=](qsizetype offset) { centre[offset] = colour; });
        }
    }

private:
    QRgb* m_pixels;
    qsizetype m_stride;
    int m_reach;
    QPointF m_scale;
    QPointF m_shift;
    QPointF m_limit;
    std::vector<qsizetype> m_offsets;
};

} // namespace

PointLook lookOfCredit(double credit) {
    if (credit == 1) {
        return {.colour = colours().right.rgb()};
    }
    return credit == 0 ? PointLook{.colour = colours().wrong.rgb(), .shape = PointLook::Shape::Cross}
                       : PointLook{.shape = PointLook::Shape::Faded};
}

QImage paintPoints(const MapView& view, std::span<const float> points, std::span<const PointLook> looks,
                   std::span<const float> backdrop) {
    QImage image(view.size * view.pixelRatio, QImage::Format_RGB32);
    image.fill(colours().surface);
    const auto stampFor = [&](std::size_t count, bool cross) {
        return Stamp(image, view.toPixels * QTransform::fromScale(view.pixelRatio, view.pixelRatio),
                     view.pixelRatio *
                         std::clamp(250 * std::sqrt(view.zoom / static_cast<double>(count + 1)), 1.6, 7.0),
                     cross);
    };
    const QRgb faded = colours().border.rgb();
    const Stamp faint = stampFor(looks.size() + (backdrop.size() / 2), false);
    for (std::size_t point = 0; point < backdrop.size() / 2; ++point) {
        faint.print(backdrop, point, faded);
    }
    std::size_t shown = looks.size();
    for (std::size_t point = 0; point < looks.size(); ++point) {
        if (looks[point].shape == PointLook::Shape::Faded) {
            faint.print(points, point, faded);
            --shown;
        }
    }
    const Stamp dot = stampFor(shown, false);
    const Stamp cross = stampFor(shown, true);
    for (std::size_t point = 0; point < looks.size(); ++point) {
        if (const auto [colour, shape] = looks[point]; shape != PointLook::Shape::Faded) {
            (shape == PointLook::Shape::Cross ? cross : dot).print(points, point, colour);
        }
    }
    image.setDevicePixelRatio(view.pixelRatio);
    return image;
}

void paintMapLabels(QPainter& painter, const MapView& view, std::span<const MapLabel> labels) {
    constexpr int widest = 190;
    constexpr int tries = 7;
    const QRectF whole(QPointF(), view.size);
    QColor plate = colours().surface;
    plate.setAlphaF(0.88F);
    std::vector<QRectF> taken;
    for (const MapLabel& label : labels) {
        const QPointF place = view.toPixels.map(label.place);
        if (view.zoom < label.leastZoom || view.zoom >= label.mostZoom || !whole.contains(place)) {
            continue;
        }
        const QString shown = painter.fontMetrics().elidedText(label.text, Qt::ElideRight, widest);
        QRectF area(QPointF(),
                    painter.fontMetrics().size(0, shown) + QSize(space::normal + space::tight, space::tight));
        area.moveCenter(place);
        area.moveLeft(std::max(std::min(area.left(), whole.right() - area.width() - 2), 2.0));
        const auto covers = [&](const QRectF& other) { return other.intersects(area); };
        // A label steps down, up, further down and so on, until it is clear of the others.
        for (int step = 1; step < tries && std::ranges::any_of(taken, covers); ++step) {
            area.translate(0, (step % 2 == 1 ? step : -step) * area.height() / 2);
        }
        if (std::ranges::none_of(taken, covers)) {
            painter.setPen(QPen(label.colour, 1.5));
            painter.setBrush(plate);
            painter.drawRoundedRect(taken.emplace_back(area), space::tight, space::tight);
            painter.setPen(colours().text);
            painter.drawText(area, Qt::AlignCenter, shown);
        }
    }
}

} // namespace epilogue
