// Every system that has chosen endings on some items, each held against the best that never saw their plots.
#pragma once

#include "core/results/published.h"
#include "core/systems/pairing.h"
#include "core/systems/system_set.h"

namespace epilogue {

struct SeedSpread {
    int seeds = 0;
    double mean = 0;
    double deviation = 0; ///< The sample standard deviation.
};

/// What a run that sees the plot scores on the same items without it.
struct WithoutPlot {
    double accuracy = 0;
    std::optional<RunId> twin; ///< If absent, the figure is the run's own, with the plots removed.
};

/// A row of the results.
struct Standing {
    enum class Verdict : std::uint8_t { Untested, Better, NoDifferent, Worse };

    System system;
    bool isBaseline = false; ///< Whether the finding is of this system.
    int changedOptions = 0;
    std::optional<SeedSpread> spread; ///< Over the runs that differ from this one only in their seed.
    Accuracy onHard;                  ///< On the items that the baseline gets wrong.
    Accuracy onPairs;                 ///< The mirrored pairs of which it gets both items right.
    std::optional<WithoutPlot> withoutPlot;
    std::optional<bool> usesPlot; ///< For a run that has been checked.
    Verdict verdict = Verdict::Untested;
    double adjustedP =
        1; ///< Against the baseline, with Holm's correction over a family of `familySize` tests.
    int familySize = 0;
};

struct Standings {
    DatasetId dataset{};
    int scorings = 0;
    int pairs = 0;                   ///< Of an item and its mirror.
    std::optional<ClozeSplit> split; ///< If the items are one of Story Cloze's sets, whole.
    std::vector<Standing> rows;      ///< The most accurate first.
    Finding finding;
    LabelledItems labelled;

    [[nodiscard]] QString conclusion() const;
};

/// The set's systems, and the dataset's studies. Machines are tested in one family, each against the
/// baseline. A study's people are tested in the family that the Study page shows, so that a pair has one p
/// everywhere.
[[nodiscard]] Standings standingsOf(Project& project, const SystemSet& set);

} // namespace epilogue
