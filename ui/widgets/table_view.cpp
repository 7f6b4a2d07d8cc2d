#include "ui/widgets/table_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/text_table_model.h"

#include <QTableView>

namespace epilogue {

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
