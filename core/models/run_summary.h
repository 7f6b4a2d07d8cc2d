// A run's accuracies, named, and beside the ending-only run that they should be read against.
#pragma once

#include "core/project/overview.h"

namespace epilogue {

/// "#3 Ending only"
[[nodiscard]] QString titleOf(const Run& run);

/// The finished run that does best on a dataset without reading its plots, or null.
[[nodiscard]] const Run* bestEndingOnlyRun(const Overview& overview, DatasetId dataset);

struct AccuracyRow {
    QString label;
    Accuracy accuracy;
    RunId run{};
    DatasetId dataset{};
    Method method = Method::BestFold;
};

[[nodiscard]] std::vector<AccuracyRow> accuracyRows(const Overview& overview, const Run& run);

} // namespace epilogue
