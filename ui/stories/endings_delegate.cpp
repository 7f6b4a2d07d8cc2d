#include "ui/stories/endings_delegate.h"

#include "ui/stories/item_table_model.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace epilogue {

void EndingsDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
}

void EndingsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const int lineHeight = option.fontMetrics.height();
    const QStringList endings =
        index.data(ItemTableModel::endingsRole).toStringList().mid(0, option.rect.height() / lineHeight);
    QRect line = option.rect.adjusted(space::normal, 0, -space::tight, 0);
    line.setTop(line.center().y() - (static_cast<int>(endings.size()) * lineHeight / 2));
    line.setHeight(lineHeight);
    painter->save();
    for (const QString& ending : endings) {
        const QRect text = line.adjusted(space::wide, 0, 0, 0);
        painter->setPen(colours().right);
        painter->drawText(line, Qt::AlignVCenter, ending.section(u'\t', 0, 0));
        painter->setPen(colours().text);
        painter->drawText(
            text, Qt::AlignVCenter,
            option.fontMetrics.elidedText(ending.section(u'\t', 1), Qt::ElideRight, text.width()));
        line.translate(0, lineHeight);
    }
    painter->restore();
}

} // namespace epilogue
