// A model with the plot, without it, and with another's: the runs, and how their answers compare.
#pragma once

#include "core/data/tables/table.h"
#include "core/runs/controls.h"
#include "core/runs/model_entry.h"
#include "core/runs/run_request.h"

namespace epilogue {

/// Empty for a model without conditions. Throws as specOf() does.
[[nodiscard]] std::vector<RunRequest> conditionsOf(const RunRequest& request);

struct ConditionResult {
    PlotCondition condition;
    RunId run{};
    ControlResult against; ///< Against the first condition.
    int unanswered = 0;

    [[nodiscard]] double unchangedShare() const {
        return 1 - fractionOf(against.changed, against.accuracy.items);
    }
};

/// For the run with the plot, on the labelled items of its own dataset. Empty unless each condition has a
/// finished run. One may have `justEnded`, so that its status is not stored yet.
[[nodiscard]] std::vector<ConditionResult> compareConditions(Project& project, const Run& run,
                                                             const Run* justEnded = nullptr);
/// If this run was the last of some conditions, their first gets its Run::plotSwap from them.
void notePlotUseOfConditions(Project& project, const Run& ended);

[[nodiscard]] Table conditionsTable(std::span<const ConditionResult> results);

} // namespace epilogue
