#include "ui/train/run_table.h"

#include "ui/widgets/chart_data.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace epilogue {
namespace {

constexpr int toggleGutter = 42;
constexpr int entryMargin = 5;

/// Returns the height of the wrapped text, and draws it if there is a painter.
int wrapRunText(const QString& text, const QFont& font, QRect area, QPainter* painter) {
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(area.width());
        line.setPosition(QPointF(0, height));
        height += qRound(line.height());
    }
    layout.endLayout();
    if (painter != nullptr) {
        layout.draw(painter, area.topLeft());
    }
    return height;
}

} // namespace

class RunTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(RunTable* table) : QStyledItemDelegate(table), m_table(table) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        return {toggleGutter, m_table->layOut(index.row(), nullptr, 0) + (2 * entryMargin) + 1};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect cell = option.rect;
        const bool current = index.row() == m_table->currentIndex().row();
        painter->save();
        painter->fillRect(cell, current && option.state.testFlag(QStyle::State_Selected) ? colours().selection
                                                                                         : colours().surface);
        painter->fillRect(QRect(cell.left(), cell.bottom(), cell.width(), 1), colours().border);
        if (current && m_table->hasFocus()) {
            painter->setPen(colours().accent);
            painter->drawRect(cell.adjusted(0, 0, -1, -1));
        }
        m_table->layOut(index.row(), painter, cell.top() + entryMargin);
        m_table->paintToggle(*painter, index.row(), cell.top() + entryMargin);
        painter->restore();
    }

private:
    RunTable* m_table;
};

RunTable::RunTable(TextTableModel* model) : m_model(model) {
    setModel(model);
    setItemDelegate(new Delegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int hidden = 1; hidden < model->columnCount(); ++hidden) {
        hideColumn(hidden);
    }
    connect(model, &QAbstractItemModel::rowsInserted, this,
            [this](const QModelIndex& /*parent*/, int first) { resizeRowToContents(first); });
    offerTableExport(this, [model](const std::function<void(const Table&)>& use) {
        QTableView allColumns;
        allColumns.setModel(model);
        use(tableShownIn(allColumns));
    });
}

void RunTable::setEntries(std::map<RunId, Entry> entries) {
    m_entries.swap(entries);
    for (const auto& [run, entry] : m_entries) {
        const QModelIndex index = m_model->indexOfKey(numberOf(run));
        if (index.isValid() && entries[run] != entry) {
            resizeRowToContents(index.row());
            update(index);
        }
    }
}

void RunTable::setPens(std::map<RunId, std::size_t> pens) {
    m_pens = std::move(pens);
    viewport()->update();
}

int RunTable::layOut(int row, QPainter* painter, int top) const {
    const auto found = m_entries.find(runAt(row));
    if (found == m_entries.end()) {
        return 0;
    }
    // The scroll bar's room is always left free, so that no entry wraps anew when the bar appears.
    const int room = width() - toggleGutter - space::wide;
    int used = 0;
    const auto add = [&](const QString& text, const QFont& textFont, const QColor& colour) {
        if (painter != nullptr) {
            painter->setPen(colour);
        }
        used += wrapRunText(text, textFont, QRect(toggleGutter, top + used, room, 1), painter);
    };
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    add(found->second.title, strong, colours().text);
    add(found->second.differences, smaller(font()), colours().text);
    add(found->second.state, smaller(font()), colours().muted);
    return used;
}

void RunTable::paintToggle(QPainter& painter, int row, int top) const {
    constexpr int side = 14;
    constexpr std::array tick{QPointF(3.5, 7.5), QPointF(6, 10), QPointF(10.5, 4.5)};
    const auto pen = m_pens.find(runAt(row));
    const bool on = selectionModel()->isSelected(m_model->index(row, 0));
    const QRect box((toggleGutter - side) / 2, top + 2, side, side);
    const QColor colour = pen != m_pens.end() ? curvePen(pen->second).color() : colours().muted;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(on ? colour : colours().outline);
    painter.setBrush(on ? colour : colours().surface);
    painter.drawRoundedRect(box, 3, 3);
    if (!on) {
        return;
    }
    if (pen != m_pens.end()) {
        const int y = box.bottom() + space::normal + space::tight;
        painter.setPen(curvePen(pen->second));
        painter.drawLine(entryMargin + 1, y, toggleGutter - entryMargin - 1, y);
    }
    painter.translate(box.topLeft());
    painter.setPen(QPen(colours().surface, 2));
    painter.drawPolyline(tick.data(), static_cast<int>(tick.size()));
}

// The last run that is on stays on, so that the page always shows one.
void RunTable::toggle(const QModelIndex& index) {
    if (selectionModel()->selectedRows() != QModelIndexList{index}) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::Toggle | QItemSelectionModel::Rows);
    }
}

void RunTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (m_measuredWidth != width()) {
        m_measuredWidth = width();
        for (int row = 0; row < m_model->rowCount(); ++row) {
            resizeRowToContents(row);
        }
    }
}

void RunTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    QMetaObject::invokeMethod(this, [this] { scrollTo(currentIndex()); }, Qt::QueuedConnection);
}

void RunTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentIndex().isValid()) {
        toggle(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RunTable::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    m_toggling = event->button() == Qt::LeftButton && event->pos().x() < toggleGutter;
    if (!index.isValid()) {
        return;
    }
    if (m_toggling) {
        toggle(index);
    } else {
        QTableView::mousePressEvent(event);
    }
}

void RunTable::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void RunTable::mouseMoveEvent(QMouseEvent* event) {
    if (!m_toggling) {
        QTableView::mouseMoveEvent(event);
    }
}

void RunTable::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_toggling) {
        QTableView::mouseReleaseEvent(event);
    }
    m_toggling = false;
}

} // namespace epilogue
