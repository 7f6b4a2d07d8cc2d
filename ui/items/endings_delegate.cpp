#include "ui/items/endings_delegate.h"

#include "ui/items/item_table_model.h"
#include "ui/items/plot_delegate.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QTextLayout>

namespace epilogue {
namespace {

QTextLayout::FormatRange formatOf(const Mark& mark) {
    return {.start = mark.start, .length = mark.length, .format = markFormat(mark)};
}

/// A text layout places the marks, since in a script read from the right they do not follow from offsets.
void paintMarked(QPainter& painter, const QRect& area, const QString& text, std::span<const Mark> marks,
                 const std::vector<SearchHit>& hits) {
    QTextLayout layout(painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()), painter.font());
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setWrapMode(QTextOption::NoWrap);
    layout.setTextOption(option);
    QList<QTextLayout::FormatRange> formats = highlightsOf(hits);
    std::ranges::transform(marks, std::back_inserter(formats), formatOf);
    layout.setFormats(formats);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(area.width());
    layout.endLayout();
    layout.draw(&painter, QPointF(area.left(), area.top() + painter.fontMetrics().ascent() - line.ascent()));
}

} // namespace

QTextCharFormat markFormat(const Mark& mark) {
    constexpr float opacity = 0.22F;
    QColor colour = mark.favours ? colours().right : colours().wrong;
    QTextCharFormat format;
    format.setUnderlineStyle(mark.favours ? QTextCharFormat::SingleUnderline : QTextCharFormat::DotLine);
    format.setUnderlineColor(colour);
    colour.setAlphaF(opacity);
    format.setBackground(colour);
    return format;
}

int EndingsDelegate::rowHeight(const QFontMetrics& metrics, int lines) {
    constexpr int mostLines = 10;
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
        painter->setPen(colours().right);
        painter->drawText(line, Qt::AlignVCenter, row->item.answer == ending ? u"✓"_s : QString());
        painter->setPen(colours().text);
        paintMarked(*painter, line.adjusted(space::wide, 0, 0, 0), text, row->marks[ending],
                    row->endingHits[ending]);
        line.translate(0, lineHeight);
    }
    painter->restore();
}

} // namespace epilogue
