#include "ui/stories/endings_delegate.h"

#include "ui/stories/item_table_model.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace epilogue {
namespace {

void paintMarks(QPainter& painter, const QRect& line, const QString& text, std::span<const Mark> marks) {
    constexpr float opacity = 0.22F;
    const QFontMetrics metrics = painter.fontMetrics();
    for (const auto& [start, length, favours] : marks) {
        const QRect area =
            line & QRect(line.left() + metrics.horizontalAdvance(text.left(start)), line.top() + 1,
                         metrics.horizontalAdvance(text.mid(start, length)), line.height() - 1);
        QColor colour = favours ? colours().right : colours().wrong;
        painter.setPen(QPen(colour, 1, favours ? Qt::SolidLine : Qt::DotLine));
        colour.setAlphaF(opacity);
        if (!area.isEmpty()) {
            painter.fillRect(area, colour);
            painter.drawLine(area.bottomLeft(), area.bottomRight());
        }
    }
}

} // namespace

int EndingsDelegate::rowHeight(const QFontMetrics& metrics, int lines) {
    constexpr int mostLines = 6;
    return (std::min(lines, mostLines) * metrics.lineSpacing()) + space::normal + space::tight;
}

void EndingsDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
}

void EndingsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const ItemTableModel::Row* row =
        qobject_cast<const ItemTableModel*>(index.model())->loadedRow(index.row());
    const int lineHeight = option.fontMetrics.height();
    const int lines = row == nullptr ? 0
                                     : std::min(static_cast<int>(row->item.endings.size()),
                                                option.rect.height() / lineHeight);
    QRect line = option.rect.adjusted(space::normal, 0, -space::tight, 0);
    line.setTop(line.center().y() - (lines * lineHeight / 2));
    line.setHeight(lineHeight);
    painter->save();
    for (int ending = 0; ending < lines; ++ending) {
        // One character for one, so that the marks stay in place.
        const QString text = QString(row->item.endings[ending]).replace(u'\n', u' ').replace(u'\t', u' ');
        const QRect area = line.adjusted(space::wide, 0, 0, 0);
        paintMarks(*painter, area, text, row->marks[ending]);
        painter->setPen(colours().right);
        painter->drawText(line, Qt::AlignVCenter, row->item.answer == ending ? u"✓"_s : QString());
        painter->setPen(colours().text);
        painter->drawText(area, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
        line.translate(0, lineHeight);
    }
    painter->restore();
}

} // namespace epilogue
