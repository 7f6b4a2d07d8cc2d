// Stores the values that a run measures as it trains, and reads them back as curves.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"
#include "core/stats/curve.h"

#include <map>
#include <span>

namespace epilogue {

enum class Metric : std::uint8_t {
    Loss,            ///< The loss of each training batch.
    HeldOutAccuracy, ///< After each epoch.
    EpochSeconds,    ///< Training alone, without evaluation or pauses.
    StageLoss,       ///< The loss of a run in stages. The fold is the stage, and the epoch its step.
};

struct Measurement {
    int fold = 0;
    Metric metric = Metric::Loss;
    double epoch = 0; ///< Epochs completed, with the fraction of the current one.
    double value = 0;
};

void addMeasurements(Project& project, RunId run, std::span<const Measurement> measurements);

/// Forgets what a resumed run is about to measure again. A fold of -1 stands for all.
void trimMeasurements(Project& project, RunId run, int fold, int epochsKept);

/// What has been measured since `lastKey`, which it moves on.
[[nodiscard]] std::vector<Measurement> readMeasurements(Project& project, RunId run, std::int64_t& lastKey);

/// A run's curves as far as they have been read.
struct RunCurves {
    std::map<Metric, std::map<int, Curve>> byMetricAndFold;
    std::int64_t lastKey = 0;

    [[nodiscard]] std::vector<Curve> of(Metric metric) const;
};

/// Returns `known` with whatever has been measured since it was read.
[[nodiscard]] RunCurves readCurves(Project& project, RunId run, RunCurves known = {});

} // namespace epilogue
