#include "core/runs/prediction.h"

#include "core/base/indices.h"
#include "core/ml/cpu.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/leakage.h"
#include "core/runs/protocol.h"
#include "core/runs/scoring.h"
#include "core/runs/trained_run.h"

#include <QDeadlineTimer>

namespace epilogue {
namespace {

/// As many threads as the run had, since their number affects rounding.
void useThreadsOf(const Run& run) {
    ml::useThreads(protocolOf(run.spec).threadCount());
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

std::vector<PredictedItem> storedPredictions(Project& project, const Run& run, DatasetId dataset) {
    const std::vector<Item> items = loadItems(project, dataset);
    const std::vector<int> seen =
        dataset == run.spec.train ? std::vector<int>() : itemsSeenInTraining(project, run.spec, dataset);
    std::vector<PredictedItem> predicted;
    for (const auto& [position, prediction] : loadPredictions(project, run.id, dataset)) {
        predicted.push_back({.id = items.at(position).id,
                             .prediction = prediction,
                             .trainedOn = std::ranges::binary_search(seen, position)});
    }
    return predicted;
}

/// The items of a dataset that a run is to score.
struct ScoringTask {
    DatasetId dataset{};
    std::vector<int> positions;
    std::vector<Item> items;
    int seen = 0; ///< How many of the dataset's items occur in the run's training data.
};

ScoringTask taskFor(Project& project, const TrainedRun& trained, DatasetId dataset) {
    const RunSpec& spec = trained.run().spec;
    const bool own = trained.hasFoldsFor(dataset);
    ScoringTask task{.dataset = dataset, .positions = allIndices(datasetWithId(project, dataset).items)};
    const std::vector<int> seen = own ? std::vector<int>() : itemsSeenInTraining(project, spec, dataset);
    if (spec.leavesOutSeen) {
        std::erase_if(task.positions,
                      [&](int position) { return std::ranges::binary_search(seen, position); });
    }
    task.items = loadItems(project, dataset, task.positions);
    task.seen = own && spec.corpus ? notableOverlap(loadItems(project, *spec.corpus), task.items)
                                   : static_cast<int>(seen.size());
    return task;
}

void saveAccuracy(Project& project, RunId run, const ScoringTask& task, EvaluationMethod method,
                  std::span<const Scores> scores) {
    const auto unanswered =
        std::ranges::count_if(scores, [](const Scores& own) { return bestEndings(own).empty(); });
    saveEvaluation(project, run,
                   {.dataset = task.dataset,
                    .method = method,
                    .accuracy = accuracyOf(task.items, scores),
                    .seen = task.seen,
                    .unanswered = static_cast<int>(unanswered),
                    .unansweredAreWrong = unanswered > 0});
}

/// A run that came to a version with its parent's predictions was counted then.
void logFirstScoring(Project& project, const Run& run, DatasetId dataset) {
    if (!run.hasScored(dataset)) {
        logScoring(project, run.id, dataset);
    }
}

/// Nothing is saved until every fold has scored, since the folds' mean needs them all.
void scoreWithEachFold(Project& project, TrainedRun& trained, const ScoringTask& task,
                       const Monitor& monitor) {
    const Run& run = trained.run();
    const std::vector<int> folds = trained.folds();
    std::map<int, Prediction> known = loadPredictions(project, run.id, task.dataset);
    std::vector<int> missing = allIndices(task.items.size());
    std::erase_if(missing, [&](int index) { return known.contains(task.positions[index]); });
    std::vector<Scores> best;
    std::vector<Scores> ensemble;
    for (std::size_t index = 0; index < folds.size() && !missing.empty(); ++index) {
        std::vector<Scores> scores =
            scoreItems(trained.scorer(folds[index]), selected(task.items, missing),
                       monitor.part(fractionOf(index, folds.size()), fractionOf(index + 1, folds.size())));
        addToMean(ensemble, scores, folds.size());
        if (folds[index] == trained.bestFold()) {
            best = std::move(scores);
        }
    }
    for (std::size_t place = 0; const int index : missing) {
        const int position = task.positions[index];
        known[position] = makePrediction(task.items[index], position, trained.bestFold(), best[place]);
        known[position].ensemble = ensemble[place++];
    }
    std::vector<Prediction> predictions;
    best.clear();
    ensemble.clear();
    for (const int position : task.positions) {
        best.push_back(predictions.emplace_back(known[position]).scores);
        ensemble.push_back(predictions.back().ensemble);
    }
    project.atomically([&] {
        savePredictions(project, run.id, task.dataset, predictions);
        saveAccuracy(project, run.id, task,
                     run.kind == RunKind::Trained ? EvaluationMethod::BestFold : EvaluationMethod::Direct,
                     best);
        if (folds.size() > 1) {
            saveAccuracy(project, run.id, task, EvaluationMethod::Ensemble, ensemble);
        }
        logFirstScoring(project, run, task.dataset);
    });
}

/// As on the training set itself, an item that no fold held out gets no prediction.
void scoreWithHeldOutFolds(Project& project, TrainedRun& trained, const ScoringTask& task,
                           const Monitor& monitor) {
    const Run& run = trained.run();
    const std::map<int, Prediction> known = loadPredictions(project, run.id, task.dataset);
    ScoringTask scored{.dataset = task.dataset, .seen = task.seen};
    std::vector<Scores> scores;
    std::map<int, std::vector<int>> missingByFold;
    for (std::size_t index = 0; index < task.items.size(); ++index) {
        const ItemRef ref{.dataset = task.dataset, .position = task.positions[index]};
        if (trained.trainedOn(ref, task.items[index])) {
            continue;
        }
        const auto found = known.find(ref.position);
        const bool usable = found != known.end() && found->second.fold == trained.foldFor(ref);
        if (!usable) {
            missingByFold[trained.foldFor(ref)].push_back(static_cast<int>(scores.size()));
        }
        scores.push_back(usable ? found->second.scores : Scores());
        scored.positions.push_back(ref.position);
        scored.items.push_back(task.items[index]);
    }
    std::vector<Prediction> predictions;
    for (std::size_t done = 0; const auto& [fold, missing] : missingByFold) {
        const Monitor part =
            monitor.part(fractionOf(done, missingByFold.size()), fractionOf(done + 1, missingByFold.size()));
        ++done;
        for (auto index = missing.begin();
             const Scores& own : scoreItems(trained.scorer(fold), selected(scored.items, missing), part)) {
            predictions.push_back(makePrediction(scored.items[*index], scored.positions[*index], fold, own));
            scores[*index++] = own;
        }
    }
    project.atomically([&] {
        savePredictions(project, run.id, task.dataset, predictions);
        saveAccuracy(project, run.id, scored, EvaluationMethod::HeldOut, scores);
    });
}

void scoreAndSaveInBatches(Project& project, TrainedRun& fixed, const ScoringTask& task,
                           const Monitor& monitor) {
    constexpr std::chrono::seconds betweenSaves(2);
    const RunId run = fixed.run().id;
    const std::map<int, Prediction> saved = loadPredictions(project, run, task.dataset);
    std::vector<Scores> scores(task.items.size());
    std::vector<int> missing;
    for (int index = 0; index < std::ssize(task.items); ++index) {
        if (const auto found = saved.find(task.positions[index]); found != saved.end()) {
            scores[index] = found->second.scores;
        } else {
            missing.push_back(index);
        }
    }
    std::vector<Prediction> unsaved;
    QDeadlineTimer saveDue(betweenSaves);
    const auto keep = [&](std::size_t place, const ScoredEndings& endings) {
        const int index = missing[place];
        scores[index] = scoresOf(endings);
        unsaved.push_back(makePrediction(task.items[index], task.positions[index], 0, scores[index]));
        if (saveDue.hasExpired()) {
            savePredictions(project, run, task.dataset, unsaved);
            unsaved.clear();
            saveDue.setRemainingTime(betweenSaves);
        }
    };
    try {
        readEach(fixed.scorer(0), selected(task.items, missing),
                 monitor.part(1 - fractionOf(missing.size(), task.items.size()), 1), keep);
    } catch (const Stopped&) {
        savePredictions(project, run, task.dataset, unsaved);
        throw;
    }
    project.atomically([&] {
        savePredictions(project, run, task.dataset, unsaved);
        saveAccuracy(project, run, task, EvaluationMethod::Direct, scores);
        logFirstScoring(project, fixed.run(), task.dataset);
    });
}

} // namespace

Prediction makePrediction(const Item& item, int position, int fold, Scores scores) {
    const Judgement judgement = judge(scores, item.answer, position);
    return {.position = position, .fold = fold, .scores = std::move(scores), .judgement = judgement};
}

void scoreDataset(Project& project, RunId run, DatasetId dataset, const Monitor& monitor) {
    TrainedRun trained(project, run, ScoredOn::ItsOwnDevice);
    const bool fixed = trained.run().kind == RunKind::Fixed;
    if (dataset == trained.run().spec.train && !fixed) {
        throw Error(
            Tr::tr("Run %1 learned from this dataset with nothing held out, so it cannot be scored on it.")
                .arg(numberOf(run)));
    }
    useThreadsOf(trained.run());
    const ScoringTask task = taskFor(project, trained, dataset);
    if (fixed) {
        scoreAndSaveInBatches(project, trained, task, monitor);
    } else if (trained.hasFoldsFor(dataset)) {
        scoreWithHeldOutFolds(project, trained, task, monitor);
    } else {
        scoreWithEachFold(project, trained, task, monitor);
    }
}

std::vector<PredictedItem> predictDataset(Project& project, RunId run, DatasetId dataset,
                                          const Monitor& monitor) {
    // What is stored now would be out of date once another fold turns out better.
    if (runWithId(project, run).active()) {
        throw Error(Tr::tr("Run %1 is still training. Wait for it to end, or stop it.").arg(numberOf(run)));
    }
    if (const Run stored = runWithId(project, run); !stored.canScore() && stored.hasScored(dataset)) {
        return storedPredictions(project, stored, dataset);
    }
    TrainedRun trained(project, run, ScoredOn::ItsOwnDevice);
    const RunSpec& spec = trained.run().spec;
    if (trained.run().needsScoring(dataset)) {
        scoreDataset(project, run, dataset, monitor);
    }
    std::map<int, Prediction> known = loadPredictions(project, run, dataset);
    const std::vector<int> seen =
        dataset == spec.train ? std::vector<int>() : itemsSeenInTraining(project, spec, dataset);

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
             .trainedOn = std::ranges::binary_search(seen, position) ||
                          trained.trainedOn({.dataset = dataset, .position = position}, items[position])});
    }
    if (!missing.empty()) {
        useThreadsOf(trained.run());
        readEach(trained.scorer(trained.bestFold()), selected(items, missing), monitor,
                 [&](std::size_t index, const ScoredEndings& reading) {
                     const int position = missing[index];
                     predicted[position].prediction =
                         makePrediction(items[position], position, trained.bestFold(), scoresOf(reading));
                 });
    }
    return predicted;
}

} // namespace epilogue
