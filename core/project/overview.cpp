#include "core/project/overview.h"

#include "core/project/runs.h"
#include "core/project/sqlite.h"
#include "core/project/studies.h"

#include <algorithm>

namespace epilogue {
namespace {

template <class Row, class Id>
const Row* withId(const std::vector<Row>& rows, std::optional<Id> id) {
    const auto found = std::ranges::find_if(rows, [id](const Row& row) { return row.id == id; });
    return found == rows.end() ? nullptr : &*found;
}

} // namespace

const Dataset* Overview::dataset(std::optional<DatasetId> id) const {
    return withId(datasets, id);
}

const Slice* Overview::slice(std::optional<SliceId> id) const {
    return withId(slices, id);
}

const Run* Overview::run(std::optional<RunId> id) const {
    return withId(runs, id);
}

QString Overview::datasetName(std::optional<DatasetId> id) const {
    const Dataset* found = dataset(id);
    return found != nullptr ? found->name : QString();
}

std::optional<DatasetId> Overview::firstCorpus() const {
    const auto corpus = std::ranges::find_if(datasets, &Dataset::isCorpus);
    return corpus == datasets.end() ? std::nullopt : std::optional(corpus->id);
}

bool Overview::isTraining() const {
    return std::ranges::any_of(
        runs, [](const Run& run) { return run.active() && run.kind != RunKind::Clustering; });
}

Overview readOverview(Project& project) {
    const sql::Transaction snapshot(project.database(), sql::Transaction::Kind::Read);
    return {.datasets = listDatasets(project),
            .slices = listSlices(project),
            .runs = listRuns(project),
            .rules = listRules(project),
            .analysers = listAnalysers(project),
            .wordLists = loadWordLists(project),
            .ruleChoice = loadRuleChoice(project),
            .studies = listStudies(project),
            .sweeps = listSweeps(project),
            .readOnly = project.readOnly()};
}

} // namespace epilogue
