// Shows a Table that core has worded.
#pragma once

#include "core/report/table.h"

class QTableView;

namespace epilogue {

/// A compact table with these titles. Its model is the view's child.
[[nodiscard]] QTableView* makeTableFor(const Table& empty);
/// The rows' keys are their indices.
void showTable(QTableView* view, const Table& table);

} // namespace epilogue
