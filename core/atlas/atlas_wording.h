// An atlas as sentences and tables, the same in the window, on the command line and in the report.
#pragma once

#include "core/atlas/story_arcs.h"
#include "core/data/tables/table.h"

namespace epilogue {

/// "3  school, test, class"
[[nodiscard]] QString themeTitle(const Atlas& atlas, int theme);
/// "▲ 31.2%", "▼ 4.0%" or "12.5%"
[[nodiscard]] QString markedShare(double share, int verdict);

/// How many themes there are, and whether they are steadier than noise.
[[nodiscard]] QString themesConclusion(const Atlas& atlas);
[[nodiscard]] Table themesTable(const Atlas& atlas, int level);

[[nodiscard]] QString checksConclusion(const Atlas& atlas);
[[nodiscard]] Table atlasChecksTable(const Atlas& atlas);

[[nodiscard]] QString shapesConclusion(std::span<const ShapeSummary> shapes);
[[nodiscard]] Table shapesTable(std::span<const ShapeSummary> shapes);

/// `cells` is what shapesByTheme() gave for these themes.
[[nodiscard]] QString themeShapesConclusion(const Atlas& atlas, std::span<const int> themes,
                                            std::span<const std::array<ShapeCell, shapeCount>> cells);

} // namespace epilogue
