// Stores the scores that runs gave to items.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"
#include "core/stats/accuracy.h"

#include <map>
#include <span>

namespace epilogue {

struct Prediction {
    int position = 0;
    int fold = 0; ///< Whose weights gave the scores.
    Scores scores;
    Scores ensemble; ///< The mean of all folds' scores. Empty where other folds trained on the item.
    Judgement judgement;
};

void savePredictions(Project& project, RunId run, DatasetId dataset, std::span<const Prediction> predictions);

/// By position. An item of the training set has one only if a fold held it out.
[[nodiscard]] std::map<int, Prediction> loadPredictions(Project& project, RunId run, DatasetId dataset);
[[nodiscard]] std::map<int, Prediction> loadPredictions(Project& project, RunId run, DatasetId dataset,
                                                        std::span<const int> positions);
/// Only the credits of those with an answer, which are many times quicker to read.
[[nodiscard]] std::map<int, double> loadCredits(Project& project, RunId run, DatasetId dataset);
/// Their positions. They are among the predictions only if the run counts them as wrong.
[[nodiscard]] std::vector<int> unansweredItems(Project& project, RunId run, DatasetId dataset);
/// What every run made of one item.
[[nodiscard]] std::map<RunId, Prediction> predictionsFor(Project& project, ItemRef item);

} // namespace epilogue
