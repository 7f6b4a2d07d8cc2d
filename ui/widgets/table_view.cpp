#include "ui/widgets/table_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/text_table_model.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace epilogue {
namespace {

/// Lets each cell run in the direction of its own script.
class ScriptDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->direction = option->text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
    }
};

} // namespace

QTableView* makeTable(QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setModel(model);
    table->setItemDelegate(new ScriptDelegate(table));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // Rows that arrive while the table is being shown are otherwise not measured.
    QObject::connect(
        model, &QAbstractItemModel::rowsInserted, table,
        [table] { QMetaObject::invokeMethod(table->horizontalHeader(), "resizeSections"); },
        Qt::QueuedConnection);
    return table;
}

QTableView* makeCompactTable(QAbstractItemModel* model) {
    QTableView* table = makeTable(model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeader()->setResizeContentsPrecision(100);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + space::normal);
    offerTableExport(table);
    return table;
}

void addSortShortcut(QWidget* owner, QTableView* table) {
    QObject::connect(makeAction(owner, "sort", Tr::tr("Sort by This Column"), {Qt::CTRL | Qt::Key_T}),
                     &QAction::triggered, table, [table] {
                         QHeaderView* header = table->horizontalHeader();
                         const int section = std::max(table->currentIndex().column(), 0);
                         const bool reverse = header->sortIndicatorSection() == section &&
                                              header->sortIndicatorOrder() == Qt::AscendingOrder;
                         header->setSortIndicator(section,
                                                  reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
                     });
}

QTableView* makeTableFor(const Table& empty) {
    std::vector<TextTableModel::Column> columns;
    for (const QString& title : empty.header) {
        columns.push_back({.title = title});
    }
    auto* model = new TextTableModel(columns, nullptr);
    QTableView* view = makeCompactTable(model);
    model->setParent(view);
    return view;
}

void showTable(QTableView* view, const Table& table) {
    std::vector<TextTableModel::Row> rows;
    rows.reserve(table.rows.size());
    for (const QStringList& cells : table.rows) {
        rows.push_back({.key = std::ssize(rows), .cells = cells});
    }
    dynamic_cast<TextTableModel&>(*view->model()).setRows(rows);
}

} // namespace epilogue
