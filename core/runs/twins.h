// A run's ending-only twin: the same model and options, without the plot.
#pragma once

#include "core/project/overview.h"
#include "core/runs/run_request.h"

namespace epilogue {

/// Nothing if the request's model has no twin, or would not see the plot itself. Throws as specOf() does.
[[nodiscard]] std::optional<RunRequest> twinOf(const RunRequest& request);

/// The finished twin that learned from the same items, of the same seed if there is one. Null if there is
/// none.
[[nodiscard]] const Run* twinAmong(std::span<const Run> runs, const Run& run);

/// The same, for the run with other values of some options.
[[nodiscard]] const Run* variantAmong(std::span<const Run> runs, const Run& run, const Settings& changes);

} // namespace epilogue
