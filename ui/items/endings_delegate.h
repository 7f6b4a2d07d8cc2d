// Draws the endings of an ItemTableModel's row one to a line, with their marks.
#pragma once

#include "core/features/measure.h"

#include <QStyledItemDelegate>
#include <QTextCharFormat>

namespace epilogue {

/// Blue with a solid line for a word that favours its ending, and orange with a dotted one otherwise.
[[nodiscard]] QTextCharFormat markFormat(const Mark& mark);

class EndingsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] static int rowHeight(const QFontMetrics& metrics, int lines);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace epilogue
