#include "core/runs/fixed_run.h"

#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/prediction.h"
#include "core/runs/preparation.h"

namespace epilogue {

RunVerdict executeFixedRun(Project& project, const Run& run, const Monitor& monitor) {
    constexpr double prepared = 0.001;
    if (!run.canScore()) {
        const PreparedModel model =
            prepareModel(project, run, RunItems(project, run.spec), monitor.part(0, prepared));
        project.atomically([&] {
            saveArtifacts(project, run.id, std::nullopt, model.shared);
            markModelKept(project, run.id);
        });
    }
    const std::optional<DatasetId> test = run.sweep ? std::nullopt : separateTestSet(run.spec);
    const int ownItems = datasetWithId(project, run.spec.train).items;
    const double ownShare = fractionOf(ownItems, ownItems + (test ? datasetWithId(project, *test).items : 0));
    if (!run.hasScored(run.spec.train)) {
        scoreDataset(project, run.id, run.spec.train, monitor.part(prepared, ownShare));
    }
    // Where a model has conditions, preferring no ending without the plot is a result.
    if (!modelNamed(run.spec.model).conditions &&
        std::ranges::all_of(loadPredictions(project, run.id, run.spec.train),
                            [](const auto& entry) { return allTie(entry.second.scores); })) {
        return collapsedVerdict(Tr::tr("It may not know the items’ language."));
    }
    if (test && !run.hasScored(*test)) {
        scoreDataset(project, run.id, *test, monitor.part(ownShare, 1, Tr::tr("Scoring the test set")));
    }
    return {};
}

} // namespace epilogue
