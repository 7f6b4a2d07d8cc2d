#include "core/runs/leakage.h"

#include "core/base/indices.h"
#include "core/data/folds.h"
#include "core/data/item_changes.h"
#include "core/data/overlap.h"
#include "core/project/datasets.h"
#include "core/project/versions.h"
#include "core/runs/catalogue.h"

#include <set>

namespace epilogue {

namespace {

bool isVersionOfTrainingSet(Project& project, const RunSpec& spec, DatasetId dataset) {
    return modelNamed(spec.model).kind == RunKind::Trained &&
           shareLineage(listDatasets(project), spec.train, dataset);
}

/// A run that leaves seen items out is tested only on what its version lacks, and not through its folds.
bool scoresThroughFolds(Project& project, const RunSpec& spec, DatasetId dataset) {
    return isVersionOfTrainingSet(project, spec, dataset) && (!spec.leavesOutSeen || dataset != spec.test);
}

std::map<int, int> labelledCounterparts(Project& project, const RunSpec& spec, DatasetId dataset) {
    const std::vector<Item> training = loadItems(project, spec.train);
    const std::vector<int> labelled = labelledAmong(training);
    std::map<int, int> found = counterparts(selected(training, labelled), loadItems(project, dataset));
    for (auto& [position, counterpart] : found) {
        counterpart = labelled[counterpart];
    }
    return found;
}

} // namespace

std::map<int, int> trainingCounterparts(Project& project, const RunSpec& spec, DatasetId dataset) {
    return scoresThroughFolds(project, spec, dataset) ? labelledCounterparts(project, spec, dataset)
                                                      : std::map<int, int>();
}

std::vector<int> itemsSeenInTraining(Project& project, const RunSpec& spec, DatasetId dataset) {
    const RunKind kind = modelNamed(spec.model).kind;
    const bool learns = (kind == RunKind::Trained || kind == RunKind::Clustering) &&
                        !scoresThroughFolds(project, spec, dataset);
    if (!learns && !spec.corpus) {
        return {};
    }
    KnownItems known;
    std::vector<Item> training = learns ? loadItems(project, spec.train) : std::vector<Item>();
    if (kind == RunKind::Trained) {
        std::erase_if(training, [](const Item& item) { return !item.answer; });
    }
    known.add(training);
    if (spec.corpus) {
        known.add(loadItems(project, *spec.corpus));
    }
    const std::vector<int> samePlot = known.find(loadItems(project, dataset)).samePlot;
    std::set<int> seen(samePlot.begin(), samePlot.end());
    if (learns && isVersionOfTrainingSet(project, spec,
                                         dataset)) { // An item whose plot was rewritten has been seen too.
        for (const auto& [position, counterpart] : labelledCounterparts(project, spec, dataset)) {
            seen.insert(position);
        }
    }
    return {seen.begin(), seen.end()};
}

int notableOverlap(std::span<const Item> corpus, std::span<const Item> items) {
    KnownItems known;
    known.add(corpus);
    const std::size_t seen = known.find(items).samePlot.size();
    return 100 * seen >= items.size() ? static_cast<int>(seen) : 0;
}

QString describeLeak(Project& project, const RunSpec& spec) {
    if (!spec.test || spec.test == spec.train || !modelNamed(spec.model).load) {
        return {};
    }
    const Dataset test = datasetWithId(project, *spec.test);
    const std::size_t seen = itemsSeenInTraining(project, spec, test.id).size();
    const QString sentence =
        spec.corpus
            ? Tr::tr("The training set or the corpus holds the plot of %L1 of the %Ln item(s) of “%2”.",
                     nullptr, test.items)
            : Tr::tr("The training set holds the plot of %L1 of the %Ln item(s) of “%2”.", nullptr,
                     test.items);
    return seen == 0 ? QString() : sentence.arg(seen).arg(test.name);
}

} // namespace epilogue
