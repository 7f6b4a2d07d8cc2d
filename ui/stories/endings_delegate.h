// Draws an item's endings one to a line, each cut to the column's width.
#pragma once

#include <QStyledItemDelegate>

namespace epilogue {

class EndingsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace epilogue
