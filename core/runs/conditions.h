// A model with the plot, without it, and with another's: the runs, and how their answers compare.
#pragma once

#include "core/data/tables/table.h"
#include "core/runs/controls.h"
#include "core/runs/model_entry.h"
#include "core/runs/run_request.h"

#include <cmath>

namespace epilogue {

/// The ModelTraits::variant of a run that gives each item another story's plot.
inline constexpr QLatin1StringView otherPlotVariant("other-plot");

/// Empty for a model without conditions. Throws as specOf() does.
[[nodiscard]] std::vector<RunRequest> conditionsOf(const RunRequest& request);

struct ConditionResult {
    PlotCondition condition;
    RunId run{};
    ControlResult against; ///< Against the first condition, on the items that every condition answered.
    Accuracy accuracy;     ///< On all items.
    int unanswered = 0;

    /// NaN if there are no such items.
    [[nodiscard]] double unchangedShare() const {
        return against.accuracy.items > 0 ? 1 - fractionOf(against.changed, against.accuracy.items) : NAN;
    }
};

/// For the run with the plot, on the labelled items of its own dataset. Empty unless each condition has a
/// finished run. One may have `justEnded`, so that its status is not stored yet.
[[nodiscard]] std::vector<ConditionResult> compareConditions(Project& project, const Run& run,
                                                             const Run* justEnded = nullptr);
/// If this run was the last of some conditions, their first gets its Run::plotSwap from them.
void notePlotUseOfConditions(Project& project, const Run& ended);

[[nodiscard]] Table conditionsTable(std::span<const ConditionResult> results);

/// Belongs under the table if any item is unanswered.
[[nodiscard]] QString unreadableAnswersNote();

} // namespace epilogue
