#include "core/runs/preparation.h"

#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"

namespace epilogue {

std::optional<DatasetId> separateTestSet(const RunSpec& spec) {
    return spec.test == spec.train ? std::nullopt : spec.test;
}

RunItems::RunItems(Project& project, const RunSpec& spec)
    : scored(loadItems(project, spec.train)), ownCount(scored.size()),
      corpus(spec.corpus ? loadItems(project, *spec.corpus) : std::vector<Item>()) {
    if (const auto test = separateTestSet(spec)) {
        std::ranges::move(loadItems(project, *test), std::back_inserter(scored));
    }
}

PreparedModel prepareModel(Project& project, const Run& run, const RunItems& items, const Monitor& monitor) {
    const RunSpec& spec = run.spec;
    const ModelEntry& model = modelNamed(spec.model);
    if (!model.prepare) {
        return {};
    }
    PreparedModel prepared = model.prepare(spec.options,
                                           {.scored = items.scored,
                                            .corpus = items.corpus,
                                            .compute = computeOf(spec),
                                            .seed = spec.seed,
                                            .project = &project,
                                            .corpusId = spec.corpus.value_or(DatasetId()),
                                            .ownId = spec.train},
                                           monitor);
    for (const QString& note : std::as_const(prepared.notes)) {
        addRunNote(project, run.id, note);
    }
    return prepared;
}

bool allTie(const Scores& scores) {
    return bestEndings(scores).size() == scores.size();
}

RunVerdict collapsedVerdict(const QString& advice) {
    return {.status = RunStatus::Collapsed,
            .message = Tr::tr("The model gives all of an item’s endings the same score.") + u' ' + advice};
}

} // namespace epilogue
