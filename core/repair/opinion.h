// What systems make of an item while it is edited, and whether that meets the aim of a repair.
#pragma once

#include "core/data/item.h"
#include "core/stats/accuracy.h"

namespace epilogue {

/// Endings cannot tell while the odds of the right one are within this factor of chance: 40% to 60% for two.
inline constexpr double toleratedOdds = 1.5;

struct Opinion {
    QString system;
    Scores scores;              ///< Empty if the system cannot judge the item.
    bool isProbability = false; ///< A model's scores sum to 1. A rule's only rank the endings.
    QString obstacle;           ///< Why it cannot.

    /// A model's "83%" for the right ending, or what a rule picks.
    [[nodiscard]] QString textFor(int answer) const;
};

struct Aim {
    std::optional<bool> met; ///< Nothing while no model has an opinion.
    QString text;
};

/// Met if none of the ending-only models can tell. A mirror meets it for two endings whatever they say.
[[nodiscard]] Aim endingsAim(std::span<const Opinion> opinions, const Item& item, bool mirrored);
/// Met if the reader chooses the right ending for the item, and for its mirror. It has an opinion of each.
[[nodiscard]] Aim storyAim(std::span<const Opinion> opinions, std::span<const Item> items);

/// How far the odds of the right ending are from chance, as a natural logarithm.
[[nodiscard]] double leanOf(double probability, qsizetype endings);

} // namespace epilogue
