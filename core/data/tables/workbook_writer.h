// Writes rows as an xlsx workbook in which every cell is text, and so none is a formula.
#pragma once

#include <QStringList>

#include <span>

namespace epilogue {

/// Throws if a spreadsheet could not hold them.
[[nodiscard]] QByteArray workbookOf(std::span<const QStringList> rows);

} // namespace epilogue
