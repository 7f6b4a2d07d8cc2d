// A sweep's results in words and as a table, the same in the window, the verbs and the report.
#pragma once

#include "core/data/tables/table.h"
#include "core/runs/sweep_results.h"

namespace epilogue {

/// "Sweep 2: ending-lstm over dropout, learning_rate"
[[nodiscard]] QString sweepTitle(const SweepResults& results);
/// "dropout=0.2, learning_rate=0.01"
[[nodiscard]] QString settingLabel(const Grid& grid, const QStringList& values);

[[nodiscard]] QString sweepConclusion(const SweepResults& results, const Overview& overview);
/// What a reader must know before quoting the figures.
[[nodiscard]] QStringList sweepCautions(const SweepResults& results);
/// A row for each setting, in the grid's order.
[[nodiscard]] Table sweepTable(const SweepResults& results);

} // namespace epilogue
