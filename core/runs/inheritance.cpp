#include "core/runs/inheritance.h"

#include "core/data/item_changes.h"
#include "core/project/runs.h"
#include "core/runs/leakage.h"
#include "core/runs/prediction.h"

namespace epilogue {
namespace {

/// With those of items that an outside model left unanswered.
std::map<int, Prediction> allPredictions(Project& project, RunId run, DatasetId dataset) {
    std::map<int, Prediction> predictions = loadPredictions(project, run, dataset);
    for (const int position : unansweredItems(project, run, dataset)) {
        predictions.try_emplace(position, Prediction{.judgement = {.choice = noChoice}});
    }
    return predictions;
}

Evaluation evaluationOf(Evaluation evaluation, std::span<const Prediction> predictions,
                        std::span<const Item> items) {
    evaluation.accuracy = {};
    evaluation.unanswered = 0;
    for (const Prediction& prediction : predictions) {
        const Item& item = items[prediction.position];
        evaluation.unanswered += prediction.judgement.choice == noChoice ? 1 : 0;
        if (prediction.judgement.credit) {
            evaluation.accuracy.add(evaluation.method == EvaluationMethod::Ensemble ? prediction.ensemble
                                                                                    : prediction.scores,
                                    answerOf(item));
        }
    }
    return evaluation;
}

void inherit(Project& project, const Run& run, const NewVersion& version, DatasetId id,
             const std::map<int, int>& unchanged) {
    const std::map<int, Prediction> earlier = allPredictions(project, run.id, version.parent);
    std::vector<Prediction> predictions;
    for (const auto [position, before] : unchanged) {
        const auto found = earlier.find(before);
        if (found == earlier.end()) {
            continue;
        }
        const Prediction& old = found->second;
        const Item& item = version.items[position];
        predictions.push_back(old.scores.empty()
                                  ? Prediction{.position = position,
                                               .scores = Scores(item.endings.size(), unansweredScore),
                                               .judgement = old.judgement}
                                  : makePrediction(item, position, old.fold, old.scores));
        predictions.back().ensemble = old.ensemble;
    }
    savePredictions(project, run.id, id, predictions);
    const std::size_t upToDate = run.unscoredIn(version.parent) > 0 ? predictions.size() : unchanged.size();
    for (const Evaluation& evaluation : run.evaluations) {
        if (evaluation.dataset == version.parent) {
            Evaluation own = evaluationOf(evaluation, predictions, version.items);
            own.dataset = id;
            own.seen = own.seen > 0 ? static_cast<int>(itemsSeenInTraining(project, run.spec, id).size()) : 0;
            own.unscored = static_cast<int>(version.items.size() - upToDate);
            saveEvaluation(project, run.id, own);
        }
    }
}

} // namespace

Dataset addVersion(Project& project, const NewVersion& version) {
    const std::map<int, int> unchanged = unchangedTexts(loadItems(project, version.parent), version.items);
    DatasetId id{};
    project.atomically([&] {
        id = addDataset(project, version.name, version.source, version.items).id;
        recordParent(project, id, version.parent, version.reasons);
        for (const Run& run : listRuns(project)) {
            if (!run.active() && run.hasScored(version.parent)) {
                inherit(project, run, version, id, unchanged);
            }
        }
    });
    return datasetWithId(project, id);
}

} // namespace epilogue
