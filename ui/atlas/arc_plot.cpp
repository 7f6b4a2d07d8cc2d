#include "ui/atlas/arc_plot.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace epilogue {

ArcPlot::ArcPlot() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ArcPlot::setArcs(std::vector<ArcCurve> curves, std::vector<Arc> faint, const QString& heading,
                      const QString& caption) {
    m_curves = std::move(curves);
    m_faint = std::move(faint);
    m_heading = heading;
    m_caption = caption;
    setAccessibleDescription(heading + u'\n' + caption);
    update();
}

void ArcPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours().surface);
    painter.setPen(hasFocus() ? colours().accent : colours().border);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    QRectF plot = rect().adjusted(space::normal, space::tight, -space::normal, -space::normal);
    for (const auto& [text, colour] : {std::pair(m_heading, colours().text), {m_caption, colours().muted}}) {
        painter.setPen(colour);
        QRectF taken;
        painter.drawText(plot, Qt::TextWordWrap, text, &taken);
        plot.setTop(plot.top() + (text.isEmpty() ? 0 : taken.height()));
        painter.setFont(smaller(font()));
    }
    plot.setTop(plot.top() + space::tight);
    painter.drawText(plot, Qt::AlignLeft | Qt::AlignTop, u"+"_s);
    painter.drawText(plot, Qt::AlignLeft | Qt::AlignBottom, u"−"_s);
    const bool labelled =
        std::ranges::any_of(m_curves, [](const ArcCurve& curve) { return !curve.label.isEmpty(); });
    plot.adjust(space::normal, 0, labelled ? -space::section : 0, 0);
    painter.setPen(colours().outline);
    painter.drawLine(QPointF(plot.left(), plot.center().y()), QPointF(plot.right(), plot.center().y()));

    painter.setRenderHint(QPainter::Antialiasing);
    const auto lineOf = [&](const Arc& arc) {
        QPolygonF line;
        for (const float value : arc) {
            line.append({plot.left() + (plot.width() * fractionOf(line.size(), arc.size() - 1)),
                         plot.center().y() - (value * plot.height() / 2)});
        }
        return line;
    };
    QColor faint = colours().muted;
    faint.setAlphaF(0.16F);
    painter.setPen(QPen(faint, 1));
    std::ranges::for_each(m_faint, [&](const Arc& arc) { painter.drawPolyline(lineOf(arc)); });
    std::vector<double> labelHeights;
    for (const ArcCurve& curve : m_curves) {
        const QPolygonF line = lineOf(curve.arc);
        painter.setPen(QPen(curve.colour, m_faint.empty() ? 2 : 3, curve.style, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
        double y = line.back().y() + space::tight;
        while (std::ranges::any_of(labelHeights, [&](double other) {
            return std::abs(other - y) < painter.fontMetrics().ascent();
        })) {
            y += line.back().y() < plot.center().y() ? 1 : -1;
        }
        painter.drawText(QPointF(plot.right() + space::tight, labelHeights.emplace_back(y)), curve.label);
    }
}

} // namespace epilogue
