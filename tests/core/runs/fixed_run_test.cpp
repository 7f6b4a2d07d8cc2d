// Runs of models that only score.
#include "core/runs/prediction.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

using FixedRuns = WithRuns;

TEST_F(FixedRuns, NeedNoAnswersAndStoreNeitherFoldsNorFiles) {
    std::vector<Item> items = plantedItems(20, 1);
    std::ranges::for_each(items, [](Item& item) { item.answer.reset(); });
    const DatasetId dataset = add("items", items);
    const auto run = carryOut({.model = u"ngram-overlap"_s, .train = dataset});
    EXPECT_EQ(std::tuple(run.kind, run.status, run.weightBytes),
              std::tuple(RunKind::Fixed, RunStatus::Finished, 0));
    EXPECT_THAT(run.folds, IsEmpty());
    EXPECT_FALSE(run.accuracyOn(dataset));
    EXPECT_EQ(loadPredictions(project, run.id, dataset).size(), 20);
    EXPECT_EQ(predictDataset(project, run.id, add("more", plantedItems(5, 2))).size(), 5);
}

TEST_F(FixedRuns, AStopKeepsWhatWasScoredAndResumingScoresOnlyTheRest) {
    const RunRequest request{.model = u"ngram-overlap"_s, .train = add("items", plantedItems(640, 1))};
    const auto whole = carryOut(request);
    std::stop_source stop;
    const auto stopHalfway = [&](double fraction, const QString& /*activity*/) {
        if (fraction >= 0.3) { // Scoring is 0.6 of the run, and the controls are the rest.
            stop.request_stop();
        }
    };
    const auto stopped = carryOut(request, {.sink = stopHalfway, .stop = stop.get_token()});
    EXPECT_EQ(stopped.status, RunStatus::Stopped);
    EXPECT_FALSE(stopped.accuracyOn(request.train)) << "Half of the items give no accuracy.";
    EXPECT_EQ(loadPredictions(project, stopped.id, request.train).size(), 320);

    requeueRun(project, stopped.id);
    int batches = 0;
    const auto resumed = executeRun(project, stopped.id, {.sink = [&](double, const QString& activity) {
                                        batches += activity == "Scoring"_L1 ? 1 : 0;
                                    }});
    EXPECT_EQ(batches, 5);
    EXPECT_EQ(resumed.evaluations, whole.evaluations);
    EXPECT_EQ(datasetWithId(project, request.train).scorings, 2)
        << "Each run has tested on the dataset once.";
}

TEST_F(FixedRuns, WhatWasAskedForIsKeptApartFromWhatTheRunGot) {
    const auto run = carryOut({.model = u"ending-lstm"_s,
                               .settings = tinyLstm({{u"vectors"_s, u"auto"_s}, {u"threads"_s, u"0"_s}}),
                               .train = add("items", plantedItems(20, 1))});
    EXPECT_EQ(run.spec.options["vectors"_L1], "learned"_L1);
    EXPECT_EQ(run.spec.device, u"cpu"_s);
    const RunRequest again = requestOf(run);
    EXPECT_THAT((QStringList{again.settings[u"vectors"_s], again.settings[u"threads"_s],
                             again.settings[u"precision"_s], again.device}),
                ElementsAre(u"auto"_s, u"0"_s, u"auto"_s, u"auto"_s));
}

} // namespace
} // namespace epilogue::test
