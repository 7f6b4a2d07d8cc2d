#include "ui/train/sweep_plot.h"

#include "ui/widgets/axis_painting.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace epilogue {
namespace {

/// Numbers in ascending order, and anything else as it was given.
QStringList inPlottingOrder(QStringList values) {
    const auto isNumber = [](const QString& value) {
        bool valid = false;
        value.toDouble(&valid);
        return valid;
    };
    if (std::ranges::all_of(values, isNumber)) {
        std::ranges::sort(values, {}, [](const QString& value) { return value.toDouble(); });
    }
    return values;
}

} // namespace

SweepPlot::SweepPlot() {
    constexpr int leastLines = 9;
    setFont(smaller(font()));
    setMinimumHeight(leastLines * fontMetrics().height());
    offerPictureExport(this);
}

void SweepPlot::setResults(SweepResults results) {
    m_results = std::move(results);
    for (SweptOption& option : m_results.sweep.grid) {
        option.values = inPlottingOrder(option.values);
    }
    // An option with one value has nothing to plot.
    for (auto option = std::ssize(m_results.sweep.grid) - 1; option >= 0 && m_results.sweep.grid.size() > 1;
         --option) {
        if (m_results.sweep.grid[option].values.size() == 1) {
            m_results.sweep.grid.erase(m_results.sweep.grid.begin() + option);
            std::ranges::for_each(m_results.settings,
                                  [option](SweptSetting& setting) { setting.values.removeAt(option); });
        }
    }
    update();
}

void SweepPlot::setCurrent(std::optional<int> setting) {
    m_current = setting;
    update();
}

QRectF SweepPlot::plotArea() const {
    const int line = fontMetrics().height();
    return rect().adjusted((3 * line) + space::normal, line, -space::normal, -(2 * line) - space::tight);
}

QRectF SweepPlot::panelOf(int option) const {
    const QRectF plot = plotArea();
    const double width = (plot.width() + space::section) / static_cast<double>(m_results.sweep.grid.size());
    return {plot.left() + (option * width), plot.top(), width - space::section, plot.height()};
}

Axis SweepPlot::accuracyAxis() const {
    std::vector<double> values;
    for (int index = 0; const SweptSetting& setting : m_results.settings) {
        if (setting.heldOut) {
            const auto [low, high] = m_results.best == index ? setting.heldOut->accuracy.interval()
                                                             : Interval{.low = setting.heldOut->range.low,
                                                                        .high = setting.heldOut->range.high};
            values.insert(values.end(), {100 * low, 100 * high, 100 * setting.heldOut->range.low,
                                         100 * setting.heldOut->range.high});
        }
        ++index;
    }
    return {.range = rangeSpanning(values, 0.08), .first = plotArea().bottom(), .last = plotArea().top()};
}

double SweepPlot::placeOf(int option, const QString& value) const {
    const QStringList& values = m_results.sweep.grid.at(option).values;
    const QRectF panel = panelOf(option);
    return panel.left() + (panel.width() * (static_cast<double>(values.indexOf(value)) + 0.5) /
                           static_cast<double>(values.size()));
}

std::map<int, QPointF> SweepPlot::dotsIn(int option) const {
    const Axis axis = accuracyAxis();
    std::map<int, QPointF> dots;
    for (int index = 0; const SweptSetting& setting : m_results.settings) {
        if (setting.heldOut) {
            dots[index] = {placeOf(option, setting.values[option]),
                           axis.pixelOf(100 * setting.heldOut->accuracy.value())};
        }
        ++index;
    }
    return dots;
}

void SweepPlot::paintPanel(QPainter& painter, int option) const {
    const auto& [key, values] = m_results.sweep.grid.at(option);
    const QRectF panel = panelOf(option);
    const int room = static_cast<int>(panel.width() / static_cast<double>(values.size())) - space::tight;
    std::vector<Tick> ticks;
    for (const QString& value : values) {
        ticks.push_back(
            {.pixel = placeOf(option, value), .text = fontMetrics().elidedText(value, Qt::ElideLeft, room)});
    }
    if (option > 0) {
        painter.fillRect(
            QRectF(panel.left() - space::section, panel.top(), space::section, panel.height() + 1),
            colours().surface);
    }
    paintBottomAxis(painter, panel, ticks, {});
    painter.drawText(
        QRectF(panel.left(), panel.bottom() + fontMetrics().height(), panel.width(), fontMetrics().height()),
        Qt::AlignCenter, key);
    painter.setPen(colours().outline);
    painter.drawRect(panel);

    const std::map<int, QPointF> dots = dotsIn(option);
    std::map<QStringList, QPolygonF> lines;
    for (const auto& [index, dot] : dots) {
        QStringList others = m_results.settings[index].values;
        others.removeAt(option);
        lines[others].append(dot);
    }
    const Axis axis = accuracyAxis();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().muted, 1));
    for (auto& [others, line] : lines) {
        std::ranges::sort(line, {}, &QPointF::x);
        painter.drawPolyline(line);
    }
    for (const auto& [index, dot] : dots) {
        const Interval seeds = m_results.settings[index].heldOut.value_or(SeedMean()).range;
        const bool best = index == m_results.best;
        painter.setPen(QPen(best ? colours().accent : colours().muted, 1.5));
        painter.setBrush(best ? colours().accent : colours().surface);
        painter.drawLine(
            QLineF(dot.x(), axis.pixelOf(100 * seeds.low), dot.x(), axis.pixelOf(100 * seeds.high)));
        const double radius = best ? 5 : 3;
        painter.drawEllipse(dot, radius, radius);
        if (index == m_current) {
            painter.setPen(QPen(colours().text, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(dot, space::normal, space::normal);
        }
    }
    painter.restore();
}

void SweepPlot::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<SeedMean> best =
        m_results.best ? m_results.settings[*m_results.best].heldOut : std::nullopt;
    if (!best || m_results.sweep.grid.empty()) {
        return;
    }
    const QRectF plot = plotArea();
    const Axis axis = accuracyAxis();
    QPainter painter(this);
    const auto [low, high] = best->accuracy.interval();
    QColor band = colours().accent;
    band.setAlphaF(0.12F);
    painter.fillRect(QRectF(QPointF(plot.left(), axis.pixelOf(100 * high)),
                            QPointF(plot.right(), axis.pixelOf(100 * low))),
                     band);
    paintLeftAxis(painter, plot, roundTicks(axis),
                  m_results.kind == RunKind::Trained ? tr("Held out (%)") : tr("Accuracy (%)"));
    if (const double chance = 100 * best->accuracy.chance();
        chance > axis.range.from && chance < axis.range.to) {
        painter.setPen(QPen(colours().text, 1, Qt::DashLine));
        painter.drawLine(QLineF(plot.left(), axis.pixelOf(chance), plot.right(), axis.pixelOf(chance)));
        painter.drawText(QPointF(plot.left() + space::tight, axis.pixelOf(chance) - fontMetrics().descent()),
                         tr("chance"));
    }
    painter.setPen(colours().muted);
    painter.drawText(QRectF(plot.left(), 0, plot.width(), plot.top()), Qt::AlignRight,
                     fontMetrics().elidedText(
                         tr("Dot: a setting. Whiskers: its seeds. Band: the best one’s 95% interval."),
                         Qt::ElideRight, qRound(plot.width())));
    for (int option = 0; option < std::ssize(m_results.sweep.grid); ++option) {
        paintPanel(painter, option);
    }
}

void SweepPlot::mousePressEvent(QMouseEvent* event) {
    std::optional<int> nearest;
    double distance = space::wide;
    for (int option = 0; m_results.best && option < std::ssize(m_results.sweep.grid); ++option) {
        for (const auto& [index, dot] : dotsIn(option)) {
            if (const double own = QLineF(dot, event->position()).length(); own < distance) {
                distance = own;
                nearest = index;
            }
        }
    }
    if (nearest && event->button() == Qt::LeftButton) {
        Q_EMIT picked(*nearest);
    }
}

std::vector<int> SweepPlot::plottedSettings(bool byAccuracy) const {
    std::vector<int> settings;
    for (int index = 0; index < std::ssize(m_results.settings); ++index) {
        if (m_results.settings[index].heldOut) {
            settings.push_back(index);
        }
    }
    if (byAccuracy) {
        std::ranges::stable_sort(settings, {}, [this](int index) {
            return m_results.settings[index].heldOut.value_or(SeedMean()).accuracy.value();
        });
    }
    return settings;
}

void SweepPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const std::vector<int> settings = plottedSettings(vertical);
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT activated();
    } else if (settings.empty() || (!vertical && key != Qt::Key_Left && key != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
    } else if (const auto place = std::ranges::find(settings, m_current.value_or(-1));
               place == settings.end()) {
        Q_EMIT picked(m_results.best.value_or(settings.front()));
    } else {
        const int step = key == Qt::Key_Up || key == Qt::Key_Right ? 1 : -1;
        Q_EMIT picked(settings[std::clamp<std::ptrdiff_t>((place - settings.begin()) + step, 0,
                                                          std::ssize(settings) - 1)]);
    }
}

} // namespace epilogue
