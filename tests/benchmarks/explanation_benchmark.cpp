// How long the Attention page waits for each run of the project that EPILOGUE_PROJECT names.
#include "core/explanations/explanation.h"
#include "core/explanations/item_walk.h"
#include "core/explanations/word_maps.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "tests/benchmarks/report.h"

namespace epilogue::test {

void benchmarkExplanations() {
    if (qEnvironmentVariableIsEmpty("EPILOGUE_PROJECT")) {
        std::cout << "explanations: set EPILOGUE_PROJECT to a project with trained runs\n";
        return;
    }
    Project project = Project::open(qEnvironmentVariable("EPILOGUE_PROJECT"));
    for (const Run& run : listRuns(project)) {
        if (!run.canScore() || !run.spec.test || !traitsOf(run.spec).readsPlot) {
            continue;
        }
        TrainedRun trained(project, run.id);
        const AnalysisSubject subject{.run = run.id, .dataset = run.spec.test.value_or(DatasetId())};
        const std::vector<Item> items =
            loadItems(project, subject.dataset, sampleToExplain(project, trained, subject, 21, false));
        const Scorer& scorer = scorerForExplaining(trained, trained.bestFold());
        const auto time = [&](const QString& what, const std::function<void(const Item&)>& work) {
            measure(u"%1: %2"_s.arg(titleOf(run), what).toStdString(), static_cast<int>(items.size()),
                    [&](int index) { work(Contest{.first = 0, .second = 1}.narrowed(items[index])); });
        };
        time(u"scores and sentences"_s, [&](const Item& pair) { std::ignore = explain(trained, pair, {}); });
        for (const MapKind kind : mapKindsOf(traitsOf(run.spec))) {
            time(keyOf(kind), [&](const Item& pair) { std::ignore = plotMap(scorer, pair, kind); });
        }
    }
}

} // namespace epilogue::test
