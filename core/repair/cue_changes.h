// Which cues a new version has lost, gained and kept.
#pragma once

#include "core/systems/system_set.h"

namespace epilogue {

struct CueChange {
    enum class Fate : std::uint8_t { Came, Went, Stayed };

    Fate fate = Fate::Stayed;
    QString name;  ///< "“never” in wrong endings", or a rule's name.
    QString token; ///< Empty for a rule.
    /// What following the cue earns, on the items in which it tells the endings apart.
    Accuracy before;
    Accuracy after;
};

[[nodiscard]] QString keyOf(CueChange::Fate fate);
[[nodiscard]] QString fateName(CueChange::Fate fate);

/// A cue has gone if it is no longer significant and gives at most half as much away. It has come if it is
/// significant and gives at least twice as much away. So one that merely crosses the threshold does neither.
/// `changed` holds indices of the later set's items, among which new words are looked for more closely.
[[nodiscard]] std::vector<CueChange> cueChanges(const SystemSet& before, const SystemSet& after,
                                                std::span<const int> changed);

} // namespace epilogue
