// How far each item's endings give its answer away, and by what.
#pragma once

#include "core/systems/system_set.h"

namespace epilogue {

struct Giveaway {
    int index = 0;        ///< Among the labelled items.
    double score = 0;     ///< The probability that a probe which never saw the item gives its right ending.
    QStringList reasons;  ///< The significant rules and words that point to the right ending here.
    bool byWords = false; ///< A word is among the reasons.
};

/// The highest score first. Empty without a probe.
[[nodiscard]] std::vector<Giveaway> giveawaysOf(const SystemSet& set, const std::stop_token& stop = {});

} // namespace epilogue
