// Which sentences and words of the plot a run leans on, over many items.
#pragma once

#include "core/base/progress.h"
#include "core/data/tables/table.h"
#include "core/project/analyses.h"
#include "core/stats/summary.h"

namespace epilogue {

/// Effects are of removal, on the natural logarithm of the run's calibrated odds of the right ending against
/// its strongest rival.
struct SentenceReliance {
    MeanEstimate size; ///< Of the effect, whichever way it goes.
    MeanEstimate help; ///< Positive where the sentence favours the right ending.
    int items = 0;
};

struct WordReliance {
    QString word;
    double size = 0;
    double help = 0;
    std::vector<int> positions; ///< Of the items that have it, the largest effect first.
};

struct Reliance {
    int items = 0;
    bool onlyGuesses = false; ///< The run's calibration is 0, and so is every effect.
    /// From the plot's last sentence backwards, since plots differ in length.
    std::vector<SentenceReliance> sentences;
    /// Those in three or more items that move the odds noticeably, the largest mean effect first.
    std::vector<WordReliance> words;

    [[nodiscard]] QString conclusion() const;
};

[[nodiscard]] Table wordsTable(const Reliance& reliance);
/// "Last sentence", "2 before the last"
[[nodiscard]] QString sentencePlaceName(int fromTheEnd);

[[nodiscard]] std::optional<Reliance> storedReliance(Project& project, const AnalysisSubject& subject);
/// On a sample of at most so many items with answers. Stores the result.
Reliance measureReliance(Project& project, const AnalysisSubject& subject, int items,
                         const Monitor& monitor = {});

} // namespace epilogue
