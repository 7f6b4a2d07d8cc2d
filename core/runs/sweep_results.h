// What a sweep found. Its best setting is chosen on held-out items, and only that one meets the test set.
#pragma once

#include "core/base/progress.h"
#include "core/project/overview.h"

namespace epilogue {

/// The mean over a setting's seeds.
struct SeedMean {
    Accuracy accuracy; ///< On as many items as one run has, so that more seeds do not narrow its interval.
    Interval range;    ///< The lowest and the highest seed.
};

struct SweptSetting {
    QStringList values;
    std::vector<Run> runs;           ///< One for each seed.
    std::optional<SeedMean> heldOut; ///< Only once all of its runs have finished.
    std::optional<SeedMean> test;    ///< Only for the chosen setting.
    /// Of doing no worse than the best, corrected for the best being picked out of all. See
    /// compareWithBest().
    std::optional<double> p;
};

struct SweepResults {
    Sweep sweep;
    std::vector<SweptSetting> settings;
    std::optional<int> best; ///< The earliest of those with the highest held-out accuracy.
    std::optional<int> chosen;
    RunKind kind = RunKind::Trained;
    DatasetId train{};
    std::optional<DatasetId> test;

    [[nodiscard]] std::vector<Run> runs() const;
    [[nodiscard]] int activeRuns() const;
    [[nodiscard]] int resumableRuns() const;
    /// Whether all runs have ended, and the best setting is still to be scored on the test set.
    [[nodiscard]] bool awaitsTest() const;
};

/// Quick, and without the p-values.
[[nodiscard]] SweepResults summariseSweep(const Overview& overview, const Sweep& sweep);
/// A sign test of the best setting against each other, over the items that both held out, with the seeds
/// paired. The items of one story count for less.
void compareWithBest(Project& project, SweepResults& results);
/// Both of the above.
[[nodiscard]] SweepResults sweepResults(Project& project, SweepId id);

/// Settles the choice, and scores each of that setting's seeds on the test set. Does nothing unless
/// awaitsTest().
void testBestSetting(Project& project, SweepId id, const Monitor& monitor = {});

} // namespace epilogue
