#include "ui/widgets/chart_legend.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace epilogue {
namespace {

constexpr int sampleWidth = 24;
constexpr int widestName = 280;
constexpr int mostLines = 3;

} // namespace

ChartLegend::ChartLegend() {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void ChartLegend::setCurves(const std::vector<NamedCurve>& curves) {
    QStringList names;
    std::ranges::transform(curves, std::back_inserter(names), &NamedCurve::name);
    if (m_names != names) {
        m_names = names;
        setAccessibleName(names.join(u'\n'));
        updateGeometry();
        update();
    }
}

void ChartLegend::listInFull(const QStringList& names, std::vector<std::size_t> pens) {
    m_names = names;
    m_pens = std::move(pens);
    QRect whole;
    for (const QRect& place : arrange(0)) {
        whole |= place;
    }
    resize(whole.size());
}

std::vector<QRect> ChartLegend::arrange(int width) const {
    std::vector<QRect> places;
    QPoint next;
    for (const QString& name : m_names) {
        const int fullWidth = fontMetrics().horizontalAdvance(name) + 1;
        const int nameWidth = m_pens.empty() ? std::min(fullWidth, widestName) : fullWidth;
        const QSize size(sampleWidth + space::normal + nameWidth, fontMetrics().height());
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, next.y() + size.height()};
        }
        places.emplace_back(next, size);
        next.rx() += size.width() + space::wide;
    }
    return places;
}

int ChartLegend::heightForWidth(int width) const {
    const int line = fontMetrics().height();
    return m_names.isEmpty() ? line : std::min(arrange(width).back().bottom() + 1, mostLines * line);
}

void ChartLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int index = 0;
    for (const QRect& place : arrange(m_pens.empty() ? width() : 0)) {
        const QRect text = place.adjusted(sampleWidth + space::normal, 0, 0, 0);
        painter.setPen(curvePen(m_pens.empty() ? index : m_pens.at(index)));
        painter.drawLine(place.left() + 1, place.center().y() + 1, place.left() + sampleWidth,
                         place.center().y() + 1);
        painter.setPen(colours().text);
        painter.drawText(text, Qt::AlignVCenter,
                         fontMetrics().elidedText(m_names.at(index++), Qt::ElideMiddle, text.width()));
    }
}

} // namespace epilogue
