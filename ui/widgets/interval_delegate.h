// Paints the cells and the header of an IntervalTable.
#pragma once

#include "ui/widgets/axis_painting.h"
#include "ui/widgets/interval_rows.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace epilogue {

/// What the table has measured, and its delegate and header paint by.
struct IntervalSheet {
    struct RowHeights {
        int heading = 0;
        int cells = 0;
    };

    std::vector<IntervalColumn> columns; ///< The first holds names. The plot is one more, after the last.
    std::vector<IntervalRow> rows;
    std::vector<RowHeights> heights;
    std::vector<int> tailWidths; ///< For each column, so that figures line up before their intervals.
    Range range;                 ///< In per cent.
    bool cards = false;          ///< As in IntervalTable::showAsCards().
    bool stacked = false;        ///< Intervals go beneath their figures, for lack of room beside them.

    [[nodiscard]] int plotColumn() const { return static_cast<int>(columns.size()); }
    [[nodiscard]] Axis axisIn(const QRect& cell) const;
};

/// "74.7%" and "(72.7–76.6)". A text that has no grey part is all head.
struct CellParts {
    QString head;
    QString tail;
};

[[nodiscard]] CellParts partsOfName(const QString& name);
[[nodiscard]] CellParts partsOfCell(const QString& text, IntervalColumn::Kind kind);
/// A title on two lines of about the same length.
[[nodiscard]] QString brokenTitle(QString title);
[[nodiscard]] QFont strongFont(QFont font);
void paintMarkShape(QPainter& painter, QPointF centre, SystemGroup group, IntervalMark::Look look);

class IntervalDelegate : public QStyledItemDelegate {
public:
    IntervalDelegate(const IntervalSheet& sheet, QObject* parent)
        : QStyledItemDelegate(parent), m_sheet(sheet) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    void paintName(QPainter& painter, QRect area, const IntervalRow& row) const;
    void paintCell(QPainter& painter, const QRect& area, const QString& text, int column) const;
    void paintPlot(QPainter& painter, const QRect& area, const IntervalRow& row) const;

    const IntervalSheet& m_sheet;
};

/// Has the axis that all rows share.
class IntervalHeader : public QHeaderView {
public:
    IntervalHeader(const IntervalSheet& sheet, QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent), m_sheet(sheet) {}

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;

private:
    void paintAxis(QPainter& painter, const QRect& rect) const;

    const IntervalSheet& m_sheet;
};

} // namespace epilogue
