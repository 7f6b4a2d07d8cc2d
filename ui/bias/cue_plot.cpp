#include "ui/bias/cue_plot.h"

#include "core/stats/significance.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace epilogue {

CuePlot::CuePlot() {
    setFont(smaller(font()));
    setMouseTracking(true);
    offerPictureExport(this);
}

void CuePlot::setCues(std::vector<Cue> cues) {
    m_cues = std::move(cues);
    std::vector<double> logItems{std::log10(leastCueItems), 2};
    std::vector<double> effects{-10, 10};
    for (const Cue& cue : m_cues) {
        logItems.push_back(std::log10(cue.items()));
        effects.push_back(100 * cue.effect);
    }
    m_logItems = rangeSpanning(logItems, 0.04);
    m_effects = rangeSpanning(effects, 0.06);
    setCurrent(-1);
}

void CuePlot::setCurrent(int cue) {
    m_current = cue;
    update();
}

QRectF CuePlot::plotArea() const {
    const int line = fontMetrics().height();
    return rect().adjusted(3 * line, line, -space::normal, -2 * line);
}

std::pair<Axis, Axis> CuePlot::axes() const {
    const QRectF plot = plotArea();
    return {{.range = m_logItems, .first = plot.left(), .last = plot.right()},
            {.range = m_effects, .first = plot.bottom(), .last = plot.top()}};
}

std::vector<QPointF> CuePlot::points() const {
    const auto [x, y] = axes();
    std::vector<QPointF> places;
    places.reserve(m_cues.size());
    for (const Cue& cue : m_cues) {
        places.emplace_back(x.pixelOf(std::log10(cue.items())), y.pixelOf(100 * cue.effect));
    }
    return places;
}

void CuePlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = 2.6;
    QPainter painter(this);
    const QRectF plot = plotArea();
    const auto [x, y] = axes();
    paintBottomAxis(painter, plot, logarithmicTicks(x), tr("Items with the cue in only some endings"));
    paintLeftAxis(painter, plot, roundTicks(y), tr("Points towards the right ending"));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, tr("Filled: q < 0.05"));
    painter.drawLine(QLineF(plot.left(), y.pixelOf(0), plot.right(), y.pixelOf(0)));

    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QPointF> places = points();
    for (auto index = std::ssize(m_cues) - 1; index >= 0; --index) {
        const bool significant = m_cues[index].q < significanceLevel;
        const QColor side = m_cues[index].effect > 0 ? colours().right : colours().wrong;
        painter.setPen(significant ? side : colours().outline);
        painter.setBrush(significant ? QBrush(side) : QBrush());
        painter.drawEllipse(places[index], radius, radius);
    }
    if (m_current >= 0) {
        painter.setPen(QPen(colours().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(places.at(m_current), 2 * radius, 2 * radius);
    }
    paintLabels(painter, places);
}

void CuePlot::paintLabels(QPainter& painter, const std::vector<QPointF>& places) const {
    constexpr int mostLabels = 16;
    std::vector<QRectF> taken;
    painter.setPen(colours().text);
    for (int index = 0;
         index < std::min<qsizetype>(std::ssize(m_cues), mostLabels) && m_cues[index].q < significanceLevel;
         ++index) {
        QRectF label(QPointF(), fontMetrics().size(0, m_cues[index].token));
        label.moveCenter(places[index]);
        label.moveLeft(places[index].x() + space::normal - 1);
        if (label.right() > width()) {
            label.moveRight(places[index].x() - space::normal);
        }
        if (std::ranges::none_of(
                taken, [&](const QRectF& other) { return other.intersects(label.adjusted(0, 2, 0, -2)); })) {
            painter.drawText(taken.emplace_back(label), m_cues[index].token);
        }
    }
}

std::optional<int> CuePlot::cueAt(QPointF place) const {
    const std::vector<QPointF> places = points();
    const auto distance = [&](QPointF point) { return (point - place).manhattanLength(); };
    const auto nearest = std::ranges::min_element(places, {}, distance);
    return nearest != places.end() && distance(*nearest) <= space::normal
               ? std::optional<int>(nearest - places.begin())
               : std::nullopt;
}

void CuePlot::mouseMoveEvent(QMouseEvent* event) {
    QString text;
    if (const auto index = cueAt(event->position())) {
        const Cue& cue = m_cues[*index];
        text = tr("%1\n%2 right, %3 wrong")
                   .arg(cue.token, locale().toString(cue.right), locale().toString(cue.wrong));
    }
    QToolTip::showText(event->globalPosition().toPoint(), plainTooltip(text), this);
}

void CuePlot::mousePressEvent(QMouseEvent* event) {
    if (const auto cue = cueAt(event->position())) {
        Q_EMIT clicked(*cue);
    }
}

} // namespace epilogue
