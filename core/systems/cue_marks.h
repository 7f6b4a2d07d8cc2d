// Where the audit's significant words and bigrams stand in an ending.
#pragma once

#include "core/features/measure.h"
#include "core/systems/cues.h"

namespace epilogue {

class CueMarker {
public:
    CueMarker() = default;
    /// Keeps the significant ones.
    explicit CueMarker(std::span<const Cue> cues);

    /// Words come before bigrams. A cue that all of the item's endings have tells nothing, and is not marked.
    [[nodiscard]] std::vector<Mark> marksIn(const Item& item, int ending) const;

private:
    QHash<QString, bool> m_favours;
};

/// Of two marks that overlap, the earlier stays.
void addUnlessCovered(std::vector<Mark>& marks, const Mark& mark);

} // namespace epilogue
