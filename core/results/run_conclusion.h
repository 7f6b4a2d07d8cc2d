// What one run has shown, in words.
#pragma once

#include "core/systems/system_set.h"

namespace epilogue {

struct RunConclusion {
    QString headline; ///< The run's accuracy on its test set, or else on its own items.
    QString evidence; ///< The count, interval, chance and finding, and any reason for caution.
};

[[nodiscard]] RunConclusion concludeRun(const Overview& overview, const Run& run, const Findings& findings);

} // namespace epilogue
