// The column names of the benchmarks that are read without a question.
#pragma once

#include "core/data/table_layout.h"

namespace epilogue {

/// Nothing if the row is no header of stories. Throws if it is one with a flaw.
[[nodiscard]] std::optional<TableLayout> layoutFromHeader(const QStringList& header, const QString& fileName);

} // namespace epilogue
