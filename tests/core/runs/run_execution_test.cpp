#include "core/explanations/attention_profile.h"
#include "core/explanations/explanation.h"
#include "core/project/artifacts.h"
#include "core/project/metrics.h"
#include "core/project/runs.h"
#include "core/results/run_accuracies.h"
#include "core/runs/prediction.h"
#include "core/runs/run_execution.h"
#include "core/runs/run_summary.h"
#include "core/runs/scoring.h"
#include "tests/support/testing.h"

#include <future>

namespace epilogue::test {
namespace {

class Training : public WithProject {
public:
    epilogue::Run train(const Settings& changes = {}, const Monitor& monitor = {}) {
        request.settings = tinyLstm(changes);
        return executeRun(project, queueRun(project, request).id, monitor);
    }

    [[nodiscard]] double testAccuracy(const epilogue::Run& run) const {
        return run.accuracyOn(request.test).value_or(Accuracy()).value();
    }

    std::vector<Scores> testScores(const epilogue::Run& run) {
        std::vector<Scores> scores;
        for (const PredictedItem& item : predictDataset(project, run.id, testSet)) {
            scores.push_back(item.prediction.scores);
        }
        return scores;
    }

    DatasetId testSet = add("test", plantedItems(100, 2));
    RunRequest request{
        .model = u"attention-lstm"_s, .train = add("train", plantedItems(240, 1)), .test = testSet};
};

TEST_F(Training, EveryVariantLearnsAPlantedCue) {
    for (const QString& encoder : {u"flat"_s, u"hier"_s}) {
        for (const QString& representation : {u"story"_s, u"plotend"_s}) {
            for (const QString& attention : {u"false"_s, u"true"_s}) {
                const auto run = train({{u"encoder"_s, encoder},
                                        {u"representation"_s, representation},
                                        {u"attention"_s, attention},
                                        {u"epochs"_s, u"8"_s},
                                        {u"max_folds"_s, u"1"_s}});
                EXPECT_GE(testAccuracy(run), 0.95) << run.name.toStdString();
            }
        }
    }
    request.model = u"ending-lstm"_s;
    EXPECT_GE(testAccuracy(train()), 0.95);
}

TEST_F(Training, ShuffledLabelsStayAtChance) {
    request.train = add("shuffled train", withRandomAnswers(plantedItems(240, 1), 3));
    request.test = add("shuffled test", withRandomAnswers(plantedItems(1000, 2), 4));
    EXPECT_NEAR(testAccuracy(train({{u"epochs"_s, u"8"_s}})), 0.5, 0.05);
}

TEST_F(Training, LearnsWithFourEndingsAndNoPlot) {
    std::vector<Item> items = plantedItems(200, 5, 4);
    std::ranges::for_each(items, [](Item& item) { item.plot.clear(); });
    request.train = add("four", items);
    const Accuracy heldOut = train().accuracyOn(request.train).value_or(Accuracy());
    EXPECT_GE(heldOut.value(), 0.95);
    EXPECT_DOUBLE_EQ(heldOut.chance(), 0.25);
}

TEST_F(Training, TheSeedDecidesTheResult) {
    const Settings settings{{u"dropout"_s, u"0.2"_s}, {u"threads"_s, u"2"_s}};
    const std::vector<Scores> first = testScores(train(settings));
    EXPECT_EQ(testScores(train(settings)), first);
    request.seed = 2;
    EXPECT_NE(testScores(train(settings)), first);
}

TEST_F(Training, RunsSideBySideGiveTheResultsThatTheyGiveAlone) {
    const auto queue = [&](const QString& threads) {
        request.settings =
            tinyLstm({{u"threads"_s, threads}, {u"dropout"_s, u"0.2"_s}, {u"max_folds"_s, u"1"_s}});
        return queueRun(project, request).id;
    };
    const auto inBackground = [&](RunId run) {
        return std::async(std::launch::async, [run, path = project.path()] {
            Project own = Project::open(path);
            return executeRun(own, run);
        });
    };
    const auto firstAlone = testScores(inBackground(queue(u"1"_s)).get());
    const auto secondAlone = testScores(inBackground(queue(u"2"_s)).get());
    const std::array runs{queue(u"1"_s), queue(u"2"_s)};
    auto first = inBackground(runs[0]);
    auto second = inBackground(runs[1]);
    EXPECT_EQ(testScores(first.get()), firstAlone);
    EXPECT_EQ(testScores(second.get()), secondAlone);
}

TEST_F(Training, RunningOutOfMemoryFailsOnlyThatRun) {
    const auto run = train({}, {.sink = [](double fraction, const QString&) {
                               if (fraction > 0.5) {
                                   throw std::bad_alloc();
                               }
                           }});
    EXPECT_EQ(run.status, RunStatus::Failed);
    EXPECT_THAT(run.message.toStdString(), HasSubstr("Lower the batch size"));
    EXPECT_EQ(train().status, RunStatus::Finished);
}

TEST_F(Training, KeptWeightsAreThoseOfTheBestEpoch) {
    request.train = add("noise", withRandomAnswers(plantedItems(120, 1), 3));
    const auto run = train({{u"epochs"_s, u"8"_s}});
    const std::vector<Curve> curves = readCurves(project, run.id).of(Metric::HeldOutAccuracy);
    for (const FoldSummary& fold : run.folds) {
        const CurvePoint best = std::ranges::max(curves.at(fold.fold), {}, &CurvePoint::y);
        EXPECT_EQ(fold.bestEpoch, best.x);
        EXPECT_EQ(fold.heldOut.value(), best.y);
    }
    ASSERT_LT(run.folds.at(0).bestEpoch + run.folds.at(1).bestEpoch, 16)
        << "the last epoch would pass for the best";

    Project reopened = Project::open(project.path());
    TrainedRun trained(reopened, run.id);
    for (const auto& [position, stored] : loadPredictions(reopened, run.id, request.train)) {
        const ItemRef ref{.dataset = request.train, .position = position};
        const Explanation explanation = explain(trained, loadItem(reopened, ref), ref);
        EXPECT_THAT(scoresOf(explanation.reading), Pointwise(DoubleNear(1e-4), stored.scores));
    }
}

TEST_F(Training, TheTestSetGetsTheBestFoldAndTheMeanAndIsLoggedOnce) {
    const auto run = train();
    TrainedRun trained(project, run.id);
    const std::vector items{loadItem(project, {.dataset = testSet})};
    const std::array byFold{scoreItems(trained.scorer(0), items)[0][0],
                            scoreItems(trained.scorer(1), items)[0][0]};
    const Prediction stored = predictDataset(project, run.id, testSet).front().prediction;
    EXPECT_NEAR(stored.scores[0], byFold.at(trained.bestFold()), 1e-5);
    EXPECT_NEAR(stored.ensemble[0], (byFold[0] + byFold[1]) / 2, 1e-5);
    deleteRun(project, run.id);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 1);
}

TEST_F(Training, TheVocabularyComesFromTheTrainingFoldsOnly) {
    std::vector<Item> items = plantedItems(40, 1);
    items[7].endings[0] = u"zebra zebra."_s;
    request.train = add("zebra", items);
    const auto run = train({{u"min_items"_s, u"1"_s}});
    const int heldOutBy = loadPredictions(project, run.id, request.train).at(7).fold;
    EXPECT_FALSE(loadArtifacts(project, run.id, heldOutBy)[u"vocabulary.json"_s].contains("zebra"));
    EXPECT_TRUE(loadArtifacts(project, run.id, 1 - heldOutBy)[u"vocabulary.json"_s].contains("zebra"));
}

TEST_F(Training, ItemsThatNoFoldHeldOutAreMarked) {
    const auto run = train({{u"max_folds"_s, u"1"_s}});
    const std::vector<PredictedItem> items = predictDataset(project, run.id, request.train);
    const int heldOut = run.folds.at(0).heldOut.items;
    EXPECT_NEAR(heldOut, 120, 3);
    EXPECT_EQ(std::ranges::count(items, true, &PredictedItem::trainedOn), 240 - heldOut);
    EXPECT_EQ(items.size(), 240);
    EXPECT_EQ(loadPredictions(project, run.id, request.train).size(), heldOut);
}

TEST_F(Training, ARunKeepsItsVectorsAfterTheirFileIsGone) {
    const QString vectors = folder.write("v.txt", "never 1 0\ncat 0 1\nunseen 1 0\n");
    const auto run = train({{u"vectors"_s, vectors}, {u"epochs"_s, u"10"_s}});
    EXPECT_THAT(run.notes.join(u' ').toStdString(), HasSubstr("vectors for 2 of"));
    ASSERT_TRUE(QFile::remove(vectors));
    TrainedRun trained(project, run.id);
    const Scores scores = scoresOf(
        explain(trained, {.endings = {u"dog never."_s, u"dog unseen."_s, u"dog dog."_s}}, {}).reading);
    EXPECT_NEAR(scores[0], scores[1], 1e-5);
    EXPECT_GT(scores[2], scores[0]);
}

TEST_F(Training, AStoppedRunKeepsItsCurvesAndBestWeights) {
    const std::stop_source stop;
    const Monitor monitor{.sink =
                              [&](double, const QString& activity) {
                                  if (activity.contains("epoch 3"_L1)) {
                                      std::stop_source(stop).request_stop();
                                  }
                              },
                          .stop = stop.get_token()};
    const auto run = train({}, monitor);
    EXPECT_EQ(run.status, RunStatus::Stopped);
    EXPECT_EQ(readCurves(project, run.id).of(Metric::HeldOutAccuracy).at(0).size(), 2);
    EXPECT_FALSE(run.accuracyOn(testSet));
    EXPECT_EQ(testScores(run).size(), 100);
}

TEST_F(Training, DivergenceIsNamedAndShowsInTheCurves) {
    const auto run = train({{u"learning_rate"_s, u"1e30"_s}});
    EXPECT_EQ(run.status, RunStatus::Diverged);
    EXPECT_THAT(run.message.toStdString(), HasSubstr("learning rate"));
    EXPECT_FALSE(std::isfinite(readCurves(project, run.id).of(Metric::Loss).at(0).back().y));
    EXPECT_THAT(errorOf([&] { testScores(run); }), HasSubstr("no weights"));
}

TEST_F(Training, AModelThatTiesEverythingHasCollapsed) {
    std::vector<Item> items = plantedItems(40, 1);
    std::ranges::for_each(items, [](Item& item) { item.endings[1] = item.endings[0]; });
    request.train = add("twins", items);
    const auto run = train();
    EXPECT_EQ(run.status, RunStatus::Collapsed);
    EXPECT_DOUBLE_EQ(run.accuracyOn(request.train).value_or(Accuracy()).value(), 0.5);
}

TEST_F(Training, ABadVectorFileFailsTheRunWithItsLine) {
    const auto run = train({{u"vectors"_s, folder.write("v.txt", "cat 0 1\ndog 1\n")}});
    EXPECT_EQ(run.status, RunStatus::Failed);
    EXPECT_THAT(run.message.toStdString(), HasSubstr("v.txt, line 2"));
}

TEST_F(Training, UnsuitableDataIsRefusedBeforeARunExists) {
    request.train = add("corpus", {{.id = u"1"_s, .endings = {u"The end."_s}}});
    EXPECT_THAT(errorOf([&] { train(); }), HasSubstr("corpus"));
    request.train = add("unlabelled", {{.id = u"1"_s, .endings = {u"A."_s, u"B."_s}}});
    EXPECT_THAT(errorOf([&] { train(); }), HasSubstr("has no answers"));
    EXPECT_THAT(listRuns(project), IsEmpty());
}

TEST_F(Training, RemovalChangesEqualRescoringWithoutTheSentence) {
    TrainedRun trained(project, train().id);
    Item item = loadItem(project, {.dataset = testSet});
    const Explanation whole = explain(trained, item, {});
    item.plot.removeAt(1);
    const double without = explain(trained, item, {}).reading[1].score;
    EXPECT_NEAR(whole.removalChanges[1][1], without - whole.reading[1].score, 1e-5);
    EXPECT_NE(whole.removalChanges[1][1], 0);
}

TEST_F(Training, TheAttentionProfileOfASliceIsThatOfItsItemsAndIsKept) {
    const RunId run = train().id;
    const AnalysisSubject subject{
        .run = run, .dataset = testSet, .slice = addSlice(project, testSet, u"one"_s, std::array{3})};
    EXPECT_FALSE(storedAttentionProfile(project, subject));
    const AttentionProfile profile = computeAttentionProfile(project, subject);

    TrainedRun trained(project, run);
    const Item item = loadItem(project, {.dataset = testSet, .position = 3});
    const ScoredEndings reading = explain(trained, item, {}).reading;
    const int answer = item.answer.value_or(0);
    EXPECT_EQ(profile.items, 1);
    EXPECT_NEAR(profile.right[0].y, sharesByPosition(reading[answer].attention).value_or(PartShares())[0],
                1e-6);
    EXPECT_NEAR(profile.wrong[0].y, sharesByPosition(reading[1 - answer].attention).value_or(PartShares())[0],
                1e-6);
    EXPECT_EQ(storedAttentionProfile(project, subject).value_or(AttentionProfile()).right, profile.right);
}

TEST_F(Training, ATestAccuracyIsShownBesideTheFinding) {
    const auto withPlot = train();
    const DatasetId test = request.test.value_or(DatasetId());
    const Finding finding = systemsOn(project, {.dataset = test}).finding;
    auto rows = accuracyRows(readOverview(project), withPlot, {{test, finding}});
    std::erase_if(rows, [&](const AccuracyRow& row) { return row.dataset != test; });
    ASSERT_EQ(rows.size(), 3);
    EXPECT_THAT(rows.back().label.toStdString(), HasSubstr("endings alone: " + finding.system.toStdString()));
    EXPECT_EQ(rows.back().accuracy.value(), 1);
}

} // namespace
} // namespace epilogue::test
