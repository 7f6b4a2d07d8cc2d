#include "core/runs/run_curves.h"

#include "core/runs/run_summary.h"

#include <algorithm>

namespace epilogue {
namespace {

/// The test set has no part in a curve.
bool sameExperiment(RunSpec first, const RunSpec& second) {
    first.test = second.test;
    return sameSetUp(first, second);
}

std::vector<NamedCurve> bySeeds(std::span<const MeasuredRun> runs, Metric metric) {
    std::vector<RunSpec> seen;
    std::vector<NamedCurve> named;
    for (const MeasuredRun& first : runs) {
        const RunSpec& experiment = first.run.spec;
        if (std::ranges::any_of(seen, std::bind_front(sameExperiment, experiment))) {
            continue;
        }
        seen.push_back(experiment);
        std::vector<Curve> means;
        for (const auto& [run, curves] : runs) {
            if (sameExperiment(run.spec, experiment)) {
                means.push_back(meanCurve(curves.of(metric)));
            }
        }
        named.push_back(
            {.name = Tr::tr("%1, %n run(s)", nullptr, static_cast<int>(means.size())).arg(titleOf(first.run)),
             .curve = meanCurve(means)});
    }
    return named;
}

std::vector<CurveOrigin> originsOfFolds(const MeasuredRun& measured) {
    std::vector<CurveOrigin> origins;
    const auto losses = measured.curves.byMetricAndFold.find(Metric::Loss);
    if (losses == measured.curves.byMetricAndFold.end()) {
        return origins;
    }
    for (const auto& [fold, curve] : losses->second) {
        origins.push_back({.runs = {measured.run.id}});
        const auto kept = std::ranges::find(measured.run.folds, fold, &FoldSummary::fold);
        if (kept != measured.run.folds.end()) {
            origins.back().keptEpochs.push_back(kept->bestEpoch);
        }
    }
    return origins;
}

} // namespace

std::vector<CurveOrigin> curveOrigins(std::span<const MeasuredRun> runs, Grouping grouping) {
    std::vector<CurveOrigin> origins;
    std::vector<RunSpec> experiments;
    for (const MeasuredRun& measured : runs) {
        const Run& run = measured.run;
        if (grouping == Grouping::EachFold) {
            std::ranges::move(originsOfFolds(measured), std::back_inserter(origins));
            continue;
        }
        const auto same = std::ranges::find_if(experiments, [&](const RunSpec& experiment) {
            return grouping == Grouping::MeanOfSeeds && sameExperiment(run.spec, experiment);
        });
        const auto place = static_cast<std::size_t>(same - experiments.begin());
        if (place == origins.size()) {
            experiments.push_back(run.spec);
            origins.emplace_back();
        }
        origins[place].runs.push_back(run.id);
        if (const auto best = run.bestFold()) {
            origins[place].keptEpochs.push_back(best->bestEpoch);
        }
    }
    return origins;
}

std::vector<NamedCurve> groupCurves(std::span<const MeasuredRun> runs, Metric metric, Grouping grouping) {
    if (grouping == Grouping::MeanOfSeeds) {
        return bySeeds(runs, metric);
    }
    std::vector<NamedCurve> named;
    for (const auto& [run, curves] : runs) {
        std::vector<Curve> folds = curves.of(metric);
        if (grouping == Grouping::MeanOfFolds) {
            named.push_back({.name = titleOf(run), .curve = meanCurve(folds)});
            continue;
        }
        folds.resize(curves.of(Metric::Loss).size());
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            named.push_back(
                {.name = Tr::tr("#%1, fold %2").arg(numberOf(run.id)).arg(fold + 1), .curve = folds[fold]});
        }
    }
    return named;
}

} // namespace epilogue
