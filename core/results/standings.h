// Every system that has chosen endings on some items, each held against the best that never saw their plots.
#pragma once

#include "core/bias/auditor.h"
#include "core/results/published.h"

namespace epilogue {

/// Positions of the items that two systems have both answered.
struct Pairing {
    std::vector<int> both;
    std::vector<int> onlyFirst;
    std::vector<int> onlySecond;
    std::vector<int> neither;
    double p = 1; ///< McNemar's exact test.
};

struct SeedSpread {
    int seeds = 0;
    double mean = 0;
    double deviation = 0; ///< Of the sample.
};

struct System {
    enum class Kind : std::uint8_t { Rule, Probe, Run, Imported, People };
    enum class Verdict : std::uint8_t { Untested, Better, NoDifferent, Worse };

    Kind kind = Kind::Rule;
    QString name;
    QString caution;
    std::optional<RunId> run;
    QString publishedKey;
    int changedOptions = 0;
    bool optimistic = false; ///< These same items chose its epoch.
    bool readsPlot = false;
    bool sawCorpus = false;
    bool pretrained = false;
    Accuracy accuracy;
    std::map<int, Scores> scores; ///< By position.
    std::map<int, bool> right;    ///< By position. A fixed draw settles a tie.

    std::optional<SeedSpread>
        spread;      ///< Over the runs that differ from it only in their seed, if there are any.
    Accuracy onHard; ///< On the items that the baseline gets wrong.
    Verdict verdict = Verdict::Untested;
    double adjustedP = 1; ///< Against the baseline, with Holm's correction.

    [[nodiscard]] QString markedName() const { return caution.isEmpty() ? name : name + u" ⚠"_s; }
};

struct Standings {
    DatasetId dataset{};
    int scorings = 0;
    std::optional<ClozeSplit> split; ///< If the items are one of them, whole.
    std::vector<System> systems;     ///< The most accurate first.
    std::optional<int> baseline;     ///< The best ending-only system that is not people.

    [[nodiscard]] QString conclusion() const;
};

/// The audit's systems, and the dataset's studies.
[[nodiscard]] Standings standingsOf(Project& project, const Audit& audit);

[[nodiscard]] Pairing pairUp(const System& first, const System& second);

} // namespace epilogue
