// Arranges several runs' curves for comparison.
#pragma once

#include "core/project/metrics.h"
#include "core/project/run.h"

namespace epilogue {

enum class Grouping : std::uint8_t {
    MeanOfFolds, ///< A curve for each run, with the range of its folds.
    MeanOfSeeds, ///< A curve for the runs that differ only in their seed, with the range of their means.
    EachFold,
};

struct MeasuredRun {
    Run run;
    RunCurves curves;
};

/// Every metric gives the same names in the same order, so that charts can share a legend.
[[nodiscard]] std::vector<NamedCurve> groupCurves(std::span<const MeasuredRun> runs, Metric metric,
                                                  Grouping grouping);

/// What one of the grouped curves was made from.
struct CurveOrigin {
    std::vector<RunId> runs;
    /// The epoch whose weights were kept: by the curve's own fold, or else by each run's best fold.
    std::vector<double> keptEpochs;
};

/// One for each curve of groupCurves(), in its order.
[[nodiscard]] std::vector<CurveOrigin> curveOrigins(std::span<const MeasuredRun> runs, Grouping grouping);

} // namespace epilogue
