#include "ui/clusters/card_delegate.h"

#include "core/stats/wording.h"
#include "ui/widgets/cluster_colours.h"

#include <QPainter>

namespace epilogue {
namespace {

/// All cards share one scale, so that their arcs can be compared.
void paintArc(QPainter& painter, const QRectF& area, const Clustering& clustering, int cluster) {
    double limit = 0.1;
    for (const ClusterCard& card : clustering.cards) {
        std::ranges::for_each(card.sentiment,
                              [&](double value) { limit = std::max(limit, std::abs(value)); });
    }
    const std::vector<double>& arc = clustering.cards[cluster].sentiment;
    QPolygonF line;
    for (const double value : arc) {
        line.append({area.left() + (area.width() * fractionOf(line.size(), arc.size() - 1)),
                     area.center().y() - (value / limit * area.height() / 2)});
    }
    painter.setPen(QPen(colours().outline, 1, Qt::DotLine));
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    painter.setPen(QPen(clusterColour(cluster), 2));
    painter.drawPolyline(line);
}

} // namespace

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, (3 * option.fontMetrics.height()) + space::wide + space::tight};
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    constexpr int arcWidth = 44;
    const ClusterSession::Contents& contents = m_session.contents();
    const int cluster = index.row();
    if (!contents.clustering || !contents.corpus || cluster >= std::ssize(contents.clustering->cards)) {
        return;
    }
    const ClusterCard& card = contents.clustering->cards[cluster];
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    const QRect frame = option.rect.adjusted(1, 1, -1, -space::tight);
    const QRect inside =
        frame.adjusted(space::normal + space::tight, space::normal - 2, -space::normal, -space::tight);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? colours().accent : colours().border);
    painter->setBrush(selected ? colours().selection : colours().surface);
    painter->drawRoundedRect(frame, space::tight, space::tight);
    painter->fillRect(frame.left() + 2, inside.top(), space::tight, inside.height(), clusterColour(cluster));

    QFont strong = option.font;
    strong.setWeight(QFont::DemiBold);
    painter->setFont(strong);
    painter->setPen(colours().text);
    painter->drawText(inside, Qt::AlignTop,
                      painter->fontMetrics().elidedText(m_session.titleOf(cluster), Qt::ElideRight,
                                                        inside.width() - arcWidth));
    painter->setFont(smaller(option.font));
    painter->setPen(colours().muted);
    painter->drawText(inside, Qt::AlignTop | Qt::AlignRight,
                      percentText(fractionOf(card.size, contents.corpus->count())));
    QRect below = inside.adjusted(0, option.fontMetrics.height() + 2, 0, 0);
    below.setHeight(2 * painter->fontMetrics().lineSpacing());
    painter->drawText(below.adjusted(0, 0, -arcWidth - space::normal, 0), Qt::TextWordWrap,
                      card.words.mid(m_session.noteOf(cluster).name.isEmpty() ? 3 : 0).join(", "_L1));
    paintArc(*painter, below.adjusted(below.width() - arcWidth, 2, 0, -2), *contents.clustering, cluster);
    painter->restore();
}

} // namespace epilogue
