#include "ui/attention/heat_scale.h"

#include "core/explanations/word_maps.h"
#include "core/stats/wording.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace epilogue {
namespace {

constexpr int strongestAttention = 5;

/// From 0 to 1.
double strengthOf(HeatScale scale, double value) {
    if (!std::isfinite(value) || std::abs(value) < leastNoticeableLogOdds) {
        return 0;
    }
    return std::clamp(scale != HeatScale::Attention ? std::abs(value) / strongestLogOdds
                                                    : (value - 1) / (strongestAttention - 1),
                      0.0, 1.0);
}

} // namespace

QColor heatColour(HeatScale scale, double value) {
    constexpr double strongest = 0.58; // Text must stay readable on the strongest colour.
    const QColor bySign = value < 0 ? colours().wrong : colours().right;
    QColor colour = scale == HeatScale::Odds ? bySign : colours().heat;
    colour.setAlphaF(static_cast<float>(strongest * strengthOf(scale, value)));
    return colour;
}

QTextCharFormat heatFormat(HeatScale scale, double value) {
    QTextCharFormat format;
    format.setBackground(heatColour(scale, value));
    if (strengthOf(scale, value) > 0.25) {
        format.setUnderlineStyle(value > 0 ? QTextCharFormat::SingleUnderline : QTextCharFormat::DotLine);
        format.setUnderlineColor(colours().text);
    }
    return format;
}

HeatLegend::HeatLegend() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFont(smaller(font()));
}

void HeatLegend::setScale(HeatScale scale, const QString& caption) {
    m_scale = scale;
    setAccessibleName(caption);
    update();
}

QSize HeatLegend::sizeHint() const {
    return {0, std::max(2 * fontMetrics().height(), fontMetrics().height() + space::normal + space::tight)};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int barWidth = 180;
    QPainter painter(this);
    const bool odds = m_scale == HeatScale::Odds;
    const bool attention = m_scale == HeatScale::Attention;
    const double from = odds ? -strongestLogOdds : static_cast<double>(attention);
    const double to = attention ? strongestAttention : strongestLogOdds;
    for (int x = 0; x < barWidth; ++x) {
        painter.fillRect(x, 2, 1, space::normal,
                         heatColour(m_scale, std::lerp(from, to, fractionOf(x, barWidth))));
    }
    painter.setPen(colours().muted);
    const QRect labels(0, space::normal + space::tight, barWidth, fontMetrics().height());
    const QString lowest = attention ? tr("uniform") : tr("none");
    painter.drawText(labels, Qt::AlignLeft, odds ? oddsFactorText(from) : lowest);
    painter.drawText(labels, Qt::AlignHCenter, odds ? tr("none") : QString());
    painter.drawText(labels, Qt::AlignRight, oddsFactorText(attention ? std::log(to) : to));
    const QRect caption = rect().adjusted(barWidth + space::wide, 0, 0, 0);
    painter.drawText(caption, Qt::AlignVCenter | Qt::TextWordWrap, accessibleName());
}

} // namespace epilogue
