#include "core/repair/run_judge.h"

#include "core/ml/cpu.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/leakage.h"
#include "core/runs/run_summary.h"
#include "core/runs/scoring.h"
#include "core/runs/trained_run.h"
#include "core/stats/calibration.h"

namespace epilogue {
std::vector<Run> localJudges(const Overview& overview, DatasetId dataset, bool readingPlot) {
    std::vector<Run> runs;
    std::ranges::copy_if(overview.runs, std::back_inserter(runs), [&](const Run& run) {
        const ModelTraits traits = traitsOf(run.spec);
        return run.status == RunStatus::Finished && run.canScore() && run.kind != RunKind::Clustering &&
               traits.readsPlot == readingPlot && traits.variant != otherPlotVariant &&
               !sendsItemsAway(run.spec);
    });
    std::ranges::stable_sort(runs, std::greater(), [&](const Run& run) {
        const Accuracy accuracy =
            run.accuracyOn(dataset).value_or(run.accuracyOn(run.spec.train).value_or(Accuracy()));
        return std::tuple(!run.plotSwap || run.plotSwap->usesPlot, run.hasScored(dataset),
                          run.kind != RunKind::Trained || !run.isOptimisticOn(dataset) ||
                              std::ssize(run.folds) == protocolOf(run.spec).folds,
                          accuracy.items > 0 ? accuracy.value() - accuracy.chance() : 0);
    });
    return runs;
}

std::vector<Run> endingOnlyJudges(const Overview& overview, DatasetId dataset) {
    std::vector<Run> best;
    for (const Run& run : localJudges(overview, dataset, false)) {
        if (std::ranges::none_of(best,
                                 [&](const Run& other) { return other.spec.model == run.spec.model; })) {
            best.push_back(run);
        }
    }
    return best;
}

std::vector<Run> storyJudges(const Overview& overview, DatasetId dataset) {
    return localJudges(overview, dataset, true);
}

QString doubtAboutReader(const Overview& overview, const Run& run, DatasetId dataset) {
    if (run.plotSwap && !run.plotSwap->usesPlot) {
        return Tr::tr("This run is not shown to use the plot, so that says little.");
    }
    for (const Dataset* known = overview.dataset(dataset); known != nullptr;
         known = overview.dataset(known->parent)) {
        if (const std::optional<Accuracy> accuracy = run.accuracyOn(known->id)) {
            return accuracy->interval().low > accuracy->chance()
                       ? QString()
                       : Tr::tr("This run does not beat guessing on these items, so that says little.");
        }
    }
    return Tr::tr("This run has not been tested on these items, so that says little.");
}

struct RunJudge::Loaded {
    Loaded(Project& project, RunId id) : trained(project, id) {}

    [[nodiscard]] bool hasMet(Project& project, ItemRef origin) {
        if (!seen.contains(origin.dataset)) {
            const RunSpec& spec = trained.run().spec;
            seen[origin.dataset] = origin.dataset == spec.train
                                       ? std::vector<int>()
                                       : itemsSeenInTraining(project, spec, origin.dataset);
        }
        return std::ranges::binary_search(seen[origin.dataset], origin.position) ||
               trained.trainedOn(origin, loadItem(project, origin));
    }

    TrainedRun trained;
    std::map<DatasetId, std::vector<int>> seen;
};

RunJudge::RunJudge() = default;
RunJudge::~RunJudge() = default;

void RunJudge::keepOnly(std::span<const RunId> runs) {
    std::erase_if(m_loaded, [&](const auto& entry) { return std::ranges::count(runs, entry.first) == 0; });
}

std::vector<Opinion> RunJudge::judge(Project& project, const Run& run, ItemRef origin,
                                     std::span<const Item> items) {
    std::vector opinions(items.size(), Opinion{.system = titleOf(run), .isProbability = true});
    QString obstacle;
    try {
        std::unique_ptr<Loaded>& loaded = m_loaded[run.id];
        if (!loaded || loaded->trained.run().folds != run.folds) {
            loaded = std::make_unique<Loaded>(project, run.id);
        }
        if (!loaded->hasMet(project, origin)) {
            TrainedRun& trained = loaded->trained;
            ml::useThreads(traitsOf(run.spec).large ? automaticThreads() : 1);
            for (auto opinion = opinions.begin();
                 const Scores& scores : scoreItems(trained.scorer(trained.foldFor(origin)), items)) {
                (opinion++)->scores = probabilitiesOf(scores, trained.calibration());
            }
            return opinions;
        }
        obstacle = Tr::tr("It has trained on this item.");
    } catch (const Error& error) { // One run's missing checkpoint must not interrupt every keystroke.
        obstacle = messageOf(error);
    }
    std::ranges::for_each(opinions, [&](Opinion& opinion) { opinion.obstacle = obstacle; });
    return opinions;
}

} // namespace epilogue
