// Paints a cluster's card in a list: its name, size, words and sentiment arc.
#pragma once

#include "ui/clusters/cluster_session.h"

#include <QStyledItemDelegate>

namespace epilogue {

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const ClusterSession& session, QObject* parent)
        : QStyledItemDelegate(parent), m_session(session) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const ClusterSession& m_session;
};

} // namespace epilogue
