#include "ui/results/data_map_plot.h"

#include "ui/widgets/picture_export.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace epilogue {
namespace {

using Region = MappedItem::Region;

void paintMark(QPainter& painter, QPointF place, Region region) {
    constexpr double radius = 2.2;
    painter.setBrush(region == Region::Easy ? QBrush(colours().right) : QBrush());
    if (region == Region::Doubtful) {
        painter.setPen(QPen(colours().wrong, 1.5));
        painter.drawLine(place - QPointF(radius, radius), place + QPointF(radius, radius));
        painter.drawLine(place - QPointF(radius, -radius), place + QPointF(radius, -radius));
    } else {
        painter.setPen(region == Region::Easy ? colours().right : colours().disabled);
        painter.drawEllipse(place, radius, radius);
    }
}

} // namespace

DataMapPlot::DataMapPlot() {
    setFont(smaller(font()));
    offerPictureExport(this);
}

void DataMapPlot::setItems(std::vector<MappedItem> items) {
    constexpr double narrowest = 0.05;
    m_items = std::move(items);
    m_widest = narrowest;
    for (const MappedItem& item : m_items) {
        m_widest = std::max(m_widest, item.variability);
    }
    update();
}

QRectF DataMapPlot::plotArea() const {
    const int line = fontMetrics().height();
    return rect().adjusted(3 * line, line + space::normal, -space::wide, -2 * line);
}

std::pair<Axis, Axis> DataMapPlot::axes() const {
    const QRectF plot = plotArea();
    return {{.range = {.from = 0, .to = 1.05 * m_widest}, .first = plot.left(), .last = plot.right()},
            {.range = {.from = 0, .to = 1}, .first = plot.bottom(), .last = plot.top()}};
}

void DataMapPlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::size_t mostMarks = 5000;
    QPainter painter(this);
    const auto [x, y] = axes();
    paintBottomAxis(painter, plotArea(), roundTicks(x), tr("Variability over epochs"));
    paintLeftAxis(painter, plotArea(), roundTicks(y), tr("Confidence in the right ending"));
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_items.size(); index += 1 + (m_items.size() / mostMarks)) {
        paintMark(painter, {x.pixelOf(m_items[index].variability), y.pixelOf(m_items[index].confidence)},
                  m_items[index].region);
    }
    QRectF key(plotArea().left(), 0, width(), fontMetrics().height());
    for (const auto& [region, name] : {std::pair(Region::Doubtful, tr("Doubtful")),
                                       {Region::Ambiguous, tr("Ambiguous")},
                                       {Region::Easy, tr("Easy")}}) {
        paintMark(painter, {key.left() + space::tight, key.center().y()}, region);
        painter.setPen(colours().text);
        painter.drawText(key.adjusted(space::wide, 0, 0, 0), name);
        key.translate(fontMetrics().horizontalAdvance(name) + (2 * space::wide), 0);
    }
}

void DataMapPlot::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&, scales = axes()](const MappedItem& item) {
        return (QPointF(scales.first.pixelOf(item.variability), scales.second.pixelOf(item.confidence)) -
                event->position())
            .manhattanLength();
    };
    if (const auto nearest = std::ranges::min_element(m_items, {}, distance);
        event->button() == Qt::LeftButton && nearest != m_items.end() &&
        distance(*nearest) <= space::normal) {
        Q_EMIT clicked(nearest->position);
    }
}

} // namespace epilogue
