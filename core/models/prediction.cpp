#include "core/models/prediction.h"

#include "core/ml/cpu.h"
#include "core/models/protocol.h"
#include "core/models/scoring.h"
#include "core/models/trained_run.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"

namespace epilogue {
namespace {

/// As many threads as the run had, since their number affects rounding.
void useThreadsOf(const Run& run) {
    ml::useThreads(Protocol(run.spec.options).threads);
}

void addToMean(std::vector<Scores>& mean, const std::vector<Scores>& scores, std::size_t count) {
    mean.resize(scores.size());
    for (std::size_t item = 0; item < scores.size(); ++item) {
        mean[item].resize(scores[item].size());
        for (std::size_t ending = 0; ending < scores[item].size(); ++ending) {
            mean[item][ending] += fractionOf(scores[item][ending], count);
        }
    }
}

} // namespace

Prediction makePrediction(const Item& item, int position, int fold, Scores scores) {
    const Judgement judgement = judge(scores, item.answer, position);
    return {.position = position, .fold = fold, .scores = std::move(scores), .judgement = judgement};
}

void scoreDataset(Project& project, RunId run, DatasetId dataset, const Monitor& monitor) {
    TrainedRun trained(project, run);
    useThreadsOf(trained.run());
    const std::vector<Item> items = loadItems(project, dataset);
    const std::vector<FoldSummary>& folds = trained.run().folds;
    std::vector<Scores> best;
    std::vector<Scores> ensemble;
    for (std::size_t index = 0; index < folds.size(); ++index) {
        std::vector<Scores> scores =
            scoreItems(trained.scorer(folds[index].fold), items,
                       monitor.part(fractionOf(index, folds.size()), fractionOf(index + 1, folds.size())));
        addToMean(ensemble, scores, folds.size());
        if (folds[index].fold == trained.bestFold()) {
            best = std::move(scores);
        }
    }

    std::vector<Prediction> predictions;
    for (int position = 0; position < std::ssize(items); ++position) {
        predictions.push_back(makePrediction(items[position], position, trained.bestFold(), best[position]));
        predictions.back().ensemble = ensemble[position];
    }
    project.atomically([&] {
        savePredictions(project, run, dataset, predictions);
        saveEvaluation(project, run,
                       {.dataset = dataset, .method = Method::BestFold, .accuracy = accuracyOf(items, best)});
        if (folds.size() > 1) {
            saveEvaluation(
                project, run,
                {.dataset = dataset, .method = Method::Ensemble, .accuracy = accuracyOf(items, ensemble)});
        }
        logScoring(project, run, dataset);
    });
}

std::vector<PredictedItem> predictDataset(Project& project, RunId run, DatasetId dataset,
                                          const Monitor& monitor) {
    // What is stored now would be out of date once another fold turns out better.
    if (runWithId(project, run).active()) {
        throw Error(Tr::tr("Run %1 is still training. Wait for it to end, or stop it.").arg(numberOf(run)));
    }
    TrainedRun trained(project, run);
    std::map<int, Prediction> known = loadPredictions(project, run, dataset);
    if (known.empty() && dataset != trained.run().spec.train) {
        scoreDataset(project, run, dataset, monitor);
        known = loadPredictions(project, run, dataset);
    }

    const std::vector<Item> items = loadItems(project, dataset);
    std::vector<PredictedItem> predicted;
    std::vector<int> missing;
    for (int position = 0; position < std::ssize(items); ++position) {
        if (!known.contains(position)) {
            missing.push_back(position);
        }
        predicted.push_back(
            {.id = items[position].id,
             .prediction = known[position],
             .trainedOn = trained.trainedOn({.dataset = dataset, .position = position}, items[position])});
    }
    if (!missing.empty()) {
        useThreadsOf(trained.run());
        readEach(trained.scorer(trained.bestFold()), loadItems(project, dataset, missing), monitor,
                 [&](std::size_t index, const Reading& reading) {
                     const int position = missing[index];
                     predicted[position].prediction =
                         makePrediction(items[position], position, trained.bestFold(), scoresOf(reading));
                 });
    }
    return predicted;
}

} // namespace epilogue
