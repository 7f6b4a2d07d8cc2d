// Applies the rules to some items, and tests each in both directions.
#pragma once

#include "core/systems/cues.h"
#include "core/systems/system.h"

namespace epilogue {

/// By key, the scores of the rules that no setting changes.
using FixedScores = std::map<QString, std::vector<Scores>>;

[[nodiscard]] FixedScores fixedScoresOf(std::span<const Item> items, const Monitor& monitor = {});
/// The same, as the project has kept them.
[[nodiscard]] FixedScores fixedScoresFor(Project& project, const LabelledItems& labelled,
                                         const Monitor& monitor = {});

inline constexpr QLatin1StringView reversedSuffix("_reversed");

/// The key that a rule's reverse has, and the scores that it gives.
[[nodiscard]] QString reversedKeyOf(const System& rule);
[[nodiscard]] std::vector<Scores> negatedScores(const System& system);

struct RuleSystems {
    /// Each rule is followed by its reverse if that is significant. The strongest word is among them if it
    /// is. The rules that read the plot come last.
    std::vector<System> systems;
    /// The one-sided p that a rule, or a word that is in every item, must fall below.
    double level = 0;
};

[[nodiscard]] RuleSystems ruleSystems(std::span<const Rule> rules, const FixedScores& fixed,
                                      std::span<const Cue> cues, const LabelledItems& labelled,
                                      const Monitor& monitor = {});

} // namespace epilogue
