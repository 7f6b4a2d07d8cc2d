// A run in words: its title, its status and its test accuracy.
#pragma once

#include "core/project/overview.h"

namespace epilogue {

/// "#3 Ending only"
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

/// " · 12 unanswered, left out", to follow its accuracy on its own dataset. Empty if there are none.
[[nodiscard]] QString unansweredMark(const Run& run);

} // namespace epilogue
