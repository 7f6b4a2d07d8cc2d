#include "ui/widgets/bar_chart.h"

#include "ui/widgets/axis_painting.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace epilogue {
namespace {

constexpr int linesAround = 3; ///< The baseline's label above the bars, and the ticks and the title below.
constexpr int mostLinesPerBar = 3;

} // namespace

Bar accuracyBar(const QString& label, const Accuracy& accuracy, const QString& valueText, bool secondKind,
                std::optional<Interval> interval) {
    const auto [low, high] = interval.value_or(accuracy.interval());
    return {.label = label,
            .value = 100 * accuracy.value(),
            .low = 100 * low,
            .high = 100 * high,
            .valueText = valueText,
            .secondKind = secondKind};
}

BarChart::BarChart(QString axisTitle) : m_axisTitle(std::move(axisTitle)) {
    setFont(smaller(font()));
    offerPictureExport(this);
}

void BarChart::setBars(std::vector<Bar> bars, const ChartLevel& baseline) {
    m_bars = std::move(bars);
    m_baseline = baseline;
    m_current = m_current < std::ssize(m_bars) ? m_current : std::nullopt;
    QStringList lines;
    for (const Bar& bar : m_bars) {
        lines.append(bar.label + u' ' + bar.valueText);
    }
    setAccessibleDescription(lines.join(u'\n'));
    setMinimumHeight((static_cast<int>(m_bars.size()) + linesAround) * fontMetrics().height());
    update();
}

QRectF BarChart::plotArea() const {
    int labels = 0;
    int values = 0;
    for (const Bar& bar : m_bars) {
        labels = std::max(labels, fontMetrics().horizontalAdvance(bar.label));
        values = std::max(values, fontMetrics().horizontalAdvance(bar.valueText));
    }
    const int line = fontMetrics().height();
    QRect plot = rect().adjusted(std::min(labels, width() / 3) + space::wide, line, -values - space::wide, 0);
    plot.setHeight(
        std::min(height() - (linesAround * line), mostLinesPerBar * line * static_cast<int>(m_bars.size())));
    return plot;
}

double BarChart::rowHeight() const {
    return plotArea().height() / static_cast<double>(std::max<std::size_t>(m_bars.size(), 1));
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    constexpr double thickest = 14;
    std::vector<double> values{m_baseline.y, m_leastReach.value_or(m_baseline.y)};
    for (const Bar& bar : m_bars) {
        values.insert(values.end(), {bar.low, bar.high});
    }
    const QRectF plot = plotArea();
    const Axis axis{.range = rangeSpanning(values, 0.05), .first = plot.left(), .last = plot.right()};
    QPainter painter(this);
    paintBottomAxis(painter, plot, roundTicks(axis), m_axisTitle);

    QRectF row(0, plot.top(), width(), rowHeight());
    const double reach = std::min(thickest, row.height() - space::tight) / 2;
    for (const Bar& bar : m_bars) {
        const double middle = row.center().y();
        const QRectF area(QPointF(axis.pixelOf(m_baseline.y), middle - reach),
                          QPointF(axis.pixelOf(bar.value), middle + reach));
        const QColor colour = bar.group ? colourOf(*bar.group) : colours().series.at(bar.secondKind ? 1 : 0);
        if (!m_drawsDots) {
            painter.fillRect(area, colour);
            painter.fillRect(area, bar.secondKind ? QBrush(colours().surface, Qt::BDiagPattern) : QBrush());
        }
        painter.setPen(colours().text);
        if (bar.low < bar.high) {
            painter.drawLine(QLineF(axis.pixelOf(bar.low), middle, axis.pixelOf(bar.high), middle));
            for (const double end : {bar.low, bar.high}) {
                painter.drawLine(QLineF(axis.pixelOf(end), middle - 2, axis.pixelOf(end), middle + 2));
            }
        }
        if (m_drawsDots) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(colour, 2));
            painter.setBrush(bar.hollow ? colours().surface : colour);
            painter.drawEllipse(QPointF(axis.pixelOf(bar.value), middle), space::tight, space::tight);
            painter.restore();
        }
        const QRectF label(0, row.top(), plot.left() - space::normal, row.height());
        painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(bar.label, Qt::ElideRight, qRound(label.width())));
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, bar.valueText);
        row.translate(0, row.height());
    }

    if (m_current && hasFocus()) {
        painter.setPen(colours().accent);
        painter.drawRect(QRectF(0, plot.top() + (*m_current * rowHeight()), width() - 1, rowHeight()));
    }
    const double baseline = axis.pixelOf(m_baseline.y);
    painter.setPen(QPen(colours().text, 1, Qt::DashLine));
    painter.drawLine(QLineF(baseline, plot.top(), baseline, plot.bottom()));
    painter.drawText(QPointF(baseline - (fontMetrics().horizontalAdvance(m_baseline.label) / 2.0),
                             plot.top() - fontMetrics().descent()),
                     m_baseline.label);
}

void BarChart::keyPressEvent(QKeyEvent* event) {
    const auto count = static_cast<int>(m_bars.size());
    if (count > 0 && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        m_current = m_current ? (*m_current + (event->key() == Qt::Key_Up ? count - 1 : 1)) % count : 0;
        update();
    } else if (m_current && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT clicked(*m_current);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (m_bars.empty()) {
        return;
    }
    if (const auto bar = qFloor((event->position().y() - plotArea().top()) / rowHeight());
        event->button() == Qt::LeftButton && bar >= 0 && bar < std::ssize(m_bars)) {
        Q_EMIT clicked(bar);
    }
}

} // namespace epilogue
