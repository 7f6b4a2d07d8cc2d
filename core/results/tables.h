// The results in words and tables, the same in the window, the report and the terminal.
#pragma once

#include "core/data/tables/table.h"
#include "core/results/standings.h"
#include "core/runs/controls.h"

namespace epilogue {

/// A row for each system, in their order.
[[nodiscard]] Table standingsTable(const Standings& standings);
[[nodiscard]] QString standingsLegend(const Standings& standings);

/// Without rows, unless the items are Story Cloze 2016.
[[nodiscard]] Table publishedTable(const Standings& standings);
[[nodiscard]] QString publishedLegend();

[[nodiscard]] QString controlName(Control control);
[[nodiscard]] Table controlsTable(std::span<const ControlResult> results);

} // namespace epilogue
