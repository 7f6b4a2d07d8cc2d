#include "ui/attention/heat_scale.h"

#include "ui/widgets/chart_data.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace epilogue {

void HeatScale::cover(std::span<const SentenceAttention> sentences) {
    double smallest = from;
    double largest = limit;
    for (const auto& [tokens, uniform] : sentences) {
        for (const WeightedToken& token : tokens) {
            smallest = std::min(smallest, token.weight / uniform);
            largest = std::max(largest, std::abs(token.weight / uniform));
        }
    }
    const double step = roundStep({.to = largest}, 10);
    constexpr double rounding = 1e-9;
    limit = std::ceil((largest / step) - rounding) * step;
    from = diverging ? -limit : std::floor((smallest / step) + rounding) * step;
}

QColor HeatScale::colourOf(double value) const {
    // Text must stay readable on the strongest colour.
    constexpr double strongest = 0.58;
    const Colours& theme = colours();
    const QColor towards = value < 0 ? theme.wrong : theme.right;
    QColor colour = diverging ? towards : theme.heat;
    const double strength = diverging ? std::abs(value) / limit : (value - from) / (limit - from);
    colour.setAlphaF(std::isfinite(value) ? static_cast<float>(strongest * std::clamp(strength, 0.0, 1.0))
                                          : 0);
    return colour;
}

Qt::PenStyle HeatScale::underlineOf(double value) const {
    constexpr double clearlyAboveUniform = 1.1;
    if (!diverging) {
        return value > clearlyAboveUniform ? Qt::SolidLine : Qt::NoPen;
    }
    if (std::abs(value) < limit / 3) {
        return Qt::NoPen;
    }
    return value > 0 ? Qt::SolidLine : Qt::DotLine;
}

HeatLegend::HeatLegend() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void HeatLegend::setScale(const HeatScale& scale, const QString& caption) {
    m_scale = scale;
    setAccessibleName(caption);
    update();
}

QSize HeatLegend::sizeHint() const {
    return {0, (2 * fontMetrics().height()) + space::normal + space::tight};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int widest = 340;

    QPainter painter(this);
    painter.setFont(smaller(font()));
    const int line = fontMetrics().height();
    const QRect bar(0, line + 2, std::min(width(), widest), space::normal);
    const double from = m_scale.from;
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(x, bar.top(), 1, bar.height(),
                         m_scale.colourOf(std::lerp(from, m_scale.limit, fractionOf(x, bar.width()))));
    }

    painter.setPen(colours().muted);
    painter.drawText(rect(), Qt::AlignTop,
                     painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    const QRect labels(0, bar.bottom() + 2, bar.width(), line);
    const QString limit = locale().toString(m_scale.limit) + (m_scale.ofScores ? QString() : u"×"_s);
    const double level = m_scale.diverging ? 0 : 1;
    const int levelX = qRound((level - from) / (m_scale.limit - from) * bar.width());
    const QString balanced = m_scale.ofScores ? tr("none") : tr("equal");
    const QString levelText = m_scale.diverging ? balanced : tr("uniform");
    const int levelLeft = std::max(levelX - (painter.fontMetrics().horizontalAdvance(levelText) / 2), 0);
    painter.drawText(labels.adjusted(levelLeft, 0, 0, 0), Qt::AlignLeft, levelText);
    painter.drawText(labels, Qt::AlignRight, m_scale.diverging ? u'+' + limit : limit);
    if (levelLeft > space::section) {
        painter.drawText(labels, Qt::AlignLeft,
                         m_scale.diverging ? u'−' + limit : locale().toString(from) + u'×');
    }
    painter.fillRect(levelX, bar.top() - 1, 1, bar.height() + 3, colours().text);
}

} // namespace epilogue
