// A run in words: its title, its status and its test accuracy.
#pragma once

#include "core/project/overview.h"

namespace epilogue {

/// The run's name, and what sets it apart from others of that name: "Ending only (dropout=0.2)"
[[nodiscard]] QString labelOf(const Run& run);
/// "#3 Ending only (dropout=0.2)"
[[nodiscard]] QString titleOf(const Run& run);

/// Empty unless the run's accuracy on the dataset includes items that it was trained on.
[[nodiscard]] QString leakWarning(const Run& run, DatasetId dataset);
/// For a table's cell. Marked if test items were seen in training.
[[nodiscard]] QString testAccuracyText(const Run& run);

/// Whether a run uses the plot, as a sentence with its evidence.
[[nodiscard]] QString plotUseText(const PlotSwap& swap, const QString& dataset, bool heldOut = false);
/// The same for its held-out items. It also says if the run never sees a plot, or has not been checked. Empty
/// for a run that cannot be checked.
[[nodiscard]] QString plotUseText(const Run& run, const Overview& overview);

[[nodiscard]] QString statusName(RunStatus status);
/// The status, with where the run is if that is not here, and what Slurm last said of it.
[[nodiscard]] QString statusText(const Run& run);

/// " · 12 unanswered, left out", to follow its accuracy on its own dataset. Empty if there are none.
[[nodiscard]] QString unansweredMark(const Run& run);

} // namespace epilogue
