// Gives each run on the charts a pen, which the list of runs shows as their legend.
#pragma once

#include "core/runs/run_curves.h"

namespace epilogue {

/// Each is an index for curvePen().
using RunPens = std::map<RunId, std::size_t>;

/// A run keeps the pen that it had `before`, and the runs of one curve share theirs. No run gets a colour
/// that stands for another group of systems, so a run that reads the story never looks like one that does
/// not.
[[nodiscard]] RunPens assignPens(std::span<const MeasuredRun> runs, std::span<const CurveOrigin> curves,
                                 const RunPens& before);

} // namespace epilogue
