#include "core/models/run_summary.h"

#include "core/models/catalogue.h"

namespace epilogue {

QString titleOf(const Run& run) {
    return Tr::tr("#%1 %2").arg(QString::number(numberOf(run.id)), run.name);
}

const Run* bestEndingOnlyRun(const Overview& overview, DatasetId dataset) {
    const Run* best = nullptr;
    double bestValue = -1;
    for (const Run& run : overview.runs) {
        const auto accuracy = run.accuracyOn(dataset);
        if (run.status == RunStatus::Finished && accuracy && accuracy->value() > bestValue &&
            !traitsOf(run.spec).readsPlot) {
            best = &run;
            bestValue = accuracy->value();
        }
    }
    return best;
}

std::vector<AccuracyRow> accuracyRows(const Overview& overview, const Run& run) {
    std::vector<AccuracyRow> rows;
    for (const Dataset& dataset : overview.datasets) {
        const auto add = [&](const Run& of, Method method, const QString& label) {
            if (const auto accuracy = of.accuracy(dataset.id, method)) {
                rows.push_back({.label = label.arg(dataset.name),
                                .accuracy = *accuracy,
                                .run = of.id,
                                .dataset = dataset.id,
                                .method = method});
            }
        };
        add(run, Method::HeldOut, Tr::tr("%1, held out (optimistic)"));
        add(run, Method::BestFold, Tr::tr("%1, best fold"));
        add(run, Method::Ensemble, Tr::tr("%1, all folds together"));
        const Run* baseline = bestEndingOnlyRun(overview, dataset.id);
        if (baseline != nullptr && baseline->id != run.id && run.accuracy(dataset.id, Method::BestFold)) {
            add(*baseline, Method::BestFold, Tr::tr("%1, best ending-only run"));
        }
    }
    return rows;
}

} // namespace epilogue
