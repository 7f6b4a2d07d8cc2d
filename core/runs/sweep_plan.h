// Turns several values of some options into the runs of a sweep.
#pragma once

#include "core/runs/run_request.h"

namespace epilogue {

/// As many tasks as Slurm allows a job array by default.
inline constexpr int mostRunsInASweep = 1000;

/// Splits at commas. "\," is a comma within a value.
[[nodiscard]] QStringList valuesInList(const QString& list);
/// The inverse of valuesInList().
[[nodiscard]] QString listOfValues(QStringList values);

struct SweepPlan {
    Grid grid; ///< With each value written as the runs will store it.
    /// Every setting with the first seed, then with the next, so that a sweep that is cut short has tried
    /// them all.
    std::vector<RunRequest> requests;
};

/// The seeds count up from the request's. Throws OptionError if a key or a value is unknown or given twice,
/// if the model gives no accuracy to choose by, or if there would be too many runs.
[[nodiscard]] SweepPlan planSweep(const RunRequest& base, Grid grid, int seeds);

/// Every combination of the grid's values. The last option changes fastest.
[[nodiscard]] std::vector<QStringList> settingsIn(const Grid& grid);

} // namespace epilogue
