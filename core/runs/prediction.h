// A run's predictions for a whole dataset.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/project/predictions.h"

namespace epilogue {

[[nodiscard]] Prediction makePrediction(const Item& item, int position, int fold, Scores scores);

/// Stores a run's predictions and accuracies for a dataset, and logs that it was tested on it. A trained run
/// scores with its best fold and with all folds together, but another version of its training set with the
/// fold that held each item out. A fixed run saves as it goes. Items that have a prediction are not scored
/// again. Counts the items that the run has seen in training, and leaves them out if it was asked to.
void scoreDataset(Project& project, RunId run, DatasetId dataset, const Monitor& monitor = {});

struct PredictedItem {
    QString id;
    Prediction prediction;
    bool trainedOn = false; ///< The model learned from this item, or from one with the same plot.
};

/// One for each item: as stored, or scored now. Items of the training set are scored by the fold that held
/// them out; those that none held out are scored by the best fold, marked, and not stored. A run without
/// weights gives only what is stored.
[[nodiscard]] std::vector<PredictedItem> predictDataset(Project& project, RunId run, DatasetId dataset,
                                                        const Monitor& monitor = {});

} // namespace epilogue
