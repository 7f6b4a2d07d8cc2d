// Everything that the audit finds about one dataset or slice.
#pragma once

#include "core/bias/verdict.h"
#include "core/data/flaws.h"
#include "core/data/overlap.h"

namespace epilogue {

/// What the audit reads off the items themselves, whatever systems there are.
struct ItemSurvey {
    LabelledItems labelled;

    FrequentWords frequentWords;
    Flaws flaws; ///< As positions, of unlabelled items too.
};

struct DatasetOverlap {
    DatasetId other{};
    Overlap positions; ///< The audited items that occur in the other dataset.
    /// The two are versions of one dataset. An item and its own other version are then no leak.
    bool related = false;
    std::vector<int> relabelled; ///< The audited items whose other version has another answer.
};

struct Audit {
    std::shared_ptr<const ItemSurvey> survey;
    SystemSet set;
    /// For each system: Spearman's correlation, over endings, with the run that the audit was asked about.
    std::vector<std::optional<double>> correlations;
    std::vector<DatasetOverlap> overlaps;

    Verdict verdict;
};

/// The items that one system gets right and the rest, and how every system does on each.
struct DifficultySplit {
    std::vector<int> easy; ///< Positions.
    std::vector<int> hard;
    std::vector<std::pair<Accuracy, Accuracy>> bySystem; ///< On the easy and the hard ones.
};

[[nodiscard]] DifficultySplit splitByDifficulty(std::span<const System> systems, const System& judge);

} // namespace epilogue
