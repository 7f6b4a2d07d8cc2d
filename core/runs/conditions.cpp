#include "core/runs/conditions.h"

#include "core/base/indices.h"
#include "core/data/kinship.h"
#include "core/project/datasets.h"
#include "core/project/item_search.h"
#include "core/project/predictions.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/twins.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

std::vector<PlotCondition> conditionsFor(const RunSpec& spec) {
    const ModelEntry* model = findModel(spec.model);
    return model != nullptr && model->conditions ? model->conditions(spec.options)
                                                 : std::vector<PlotCondition>();
}

} // namespace

std::vector<RunRequest> conditionsOf(const RunRequest& request) {
    std::vector<RunRequest> requests;
    for (const PlotCondition& condition : conditionsFor(specOf(request))) {
        RunRequest& own = requests.emplace_back(request);
        own.settings.insert(condition.changes);
        own.name =
            request.name.trimmed().isEmpty() ? QString() : Tr::tr("%1: %2").arg(request.name, condition.name);
    }
    return requests;
}

std::vector<ConditionResult> compareConditions(Project& project, const Run& run, const Run* justEnded) {
    std::vector<Run> runs = listRuns(project);
    if (justEnded != nullptr) {
        runs.push_back(*justEnded);
    }
    const std::vector<int> positions = findItems(project, {.dataset = run.spec.train, .answer = anyAnswer});
    std::vector<ConditionResult> results;
    std::vector<std::vector<Scores>> scores;
    for (const PlotCondition& condition : conditionsFor(run.spec)) {
        const Run* own = variantAmong({&run, 1}, run, condition.changes);
        own = own != nullptr ? own : variantAmong(runs, run, condition.changes);
        if (own == nullptr) {
            return {};
        }
        ConditionResult& result = results.emplace_back(condition, own->id);
        scores.emplace_back();
        for (const auto& [position, prediction] :
             loadPredictions(project, own->id, run.spec.train, positions)) {
            result.unanswered += prediction.judgement.choice == noChoice ? 1 : 0;
            scores.back().push_back(prediction.scores);
        }
        if (positions.empty() || scores.back().size() != positions.size()) {
            return {};
        }
    }
    const std::vector<Item> items =
        results.empty() ? std::vector<Item>() : loadItems(project, run.spec.train, positions);
    const std::vector<int> stories = kinshipOf(items).stories;
    const std::vector<int> answered = answeredByAll(scores);
    for (std::size_t index = 0; index < results.size(); ++index) {
        results[index].accuracy =
            compareWithIntact(items, positions, stories, scores[index], scores.front()).accuracy;
        results[index].against = compareWithIntact(
            selected(items, answered), selected(positions, answered), selected(stories, answered),
            selected(scores[index], answered), selected(scores.front(), answered));
    }
    return results;
}

void notePlotUseOfConditions(Project& project, const Run& ended) {
    // Each finds the others by its own options, and a run for letters cannot tell which runs it is the last
    // of.
    for (const Run& run : listRuns(project)) {
        const bool related =
            run.spec.model == ended.spec.model && run.spec.train == ended.spec.train && !run.plotSwap;
        const std::vector<ConditionResult> results = related && traitsOf(run.spec).readsPlot
                                                         ? compareConditions(project, run, &ended)
                                                         : std::vector<ConditionResult>();
        if (!results.empty() && results.front().run == run.id && results.front().against.accuracy.items > 1) {
            const std::array controls{results[0].against, results[1].against, ControlResult(),
                                      results[2].against};
            savePlotSwap(project, run.id, plotSwapOf(controls, run, run.spec.train));
        }
    }
}

Table conditionsTable(std::span<const ConditionResult> results) {
    Table table{.header = {Tr::tr("Condition"), Tr::tr("Run"), Tr::tr("Accuracy"),
                           Tr::tr("Answers unchanged"), Tr::tr("Unreadable")}};
    for (const ConditionResult& result : results) {
        table.rows.push_back(
            {result.condition.name, u"#%1"_s.arg(numberOf(result.run)), accuracyWithInterval(result.accuracy),
             table.rows.empty() || std::isnan(result.unchangedShare()) ? u"–"_s
                                                                       : percentText(result.unchangedShare()),
             countText(result.unanswered)});
    }
    return table;
}

QString unreadableAnswersNote() {
    return Tr::tr("Unreadable answers count as wrong in the accuracies. The rest is of the items that every "
                  "condition answered.");
}

} // namespace epilogue
