#include "core/data/item_reader.h"
#include "core/project/merging.h"
#include "core/runs/prediction.h"
#include "core/runs/run_summary.h"
#include "core/runs/sweep_plan.h"
#include "core/runs/sweep_wording.h"
#include "core/stats/random.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

class Sweeps : public WithRuns {
public:
    std::vector<epilogue::Run> queue(const Grid& grid, int seeds = 1) {
        const SweepPlan plan = planSweep(base, grid, seeds);
        return queueRuns(project, plan.requests, plan.grid);
    }

    SweepId sweep(const Grid& grid, int seeds = 1) {
        const std::vector<epilogue::Run> runs = queue(grid, seeds);
        std::ranges::for_each(runs, [&](const epilogue::Run& run) { executeRun(project, run.id); });
        return runs.front().sweep.value_or(SweepId());
    }

    /// Five settings that are right at these rates, on items that are easy or hard for all of them alike.
    SweepResults madeUpSweep(double firstRate, double otherRate, Random& random) {
        const std::vector<epilogue::Run> runs =
            queue({{.key = u"hidden_size"_s, .values = valuesInList(u"1,2,3,4,5"_s)}});
        const std::vector<Item> items = loadItems(project, base.train);
        project.atomically([&] {
            for (const epilogue::Run& run : runs) {
                std::vector<Prediction> predictions;
                Accuracy accuracy;
                for (int position = 0; const Item& item : items) {
                    Scores scores(2);
                    const double rate =
                        (&run == &runs.front() ? firstRate : otherRate) + (position % 2 == 0 ? 0.15 : -0.15);
                    scores[answerOf(item)] = random.fraction() < rate ? 1 : -1;
                    accuracy.add(scores, answerOf(item));
                    predictions.push_back(makePrediction(item, position++, 0, scores));
                }
                savePredictions(project, run.id, base.train, predictions);
                saveEvaluation(
                    project, run.id,
                    {.dataset = base.train, .method = EvaluationMethod::HeldOut, .accuracy = accuracy});
                setRunStatus(project, run.id, RunStatus::Finished);
            }
        });
        SweepResults results = sweepResults(project, runs.front().sweep.value_or(SweepId()));
        std::ranges::for_each(runs, [&](const epilogue::Run& run) { deleteRun(project, run.id); });
        return results;
    }

    std::string conclusionOf(SweepId id) {
        return sweepConclusion(sweepResults(project, id), readOverview(project)).toStdString();
    }

    DatasetId testSet = add("test", plantedItems(40, 2));
    RunRequest base{.model = u"ending-lstm"_s,
                    .settings = tinyLstm(),
                    .train = add("train", plantedItems(240, 1)),
                    .test = testSet};
    Grid learnsOrNot{{.key = u"learning_rate"_s, .values = {u"0"_s, u"2e-2"_s}}};
};

TEST_F(Sweeps, ChooseOnTheFoldsAndShowTheTestSetOnlyTheBest) {
    const SweepId id = sweep(learnsOrNot, 2);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 0);
    EXPECT_THAT(conclusionOf(id), AllOf(HasSubstr("The best setting is learning_rate=0.02"),
                                        HasSubstr("Every other setting is reliably worse")));
    testBestSetting(project, id);
    testBestSetting(project, id);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 2);
    const SweepResults results = sweepResults(project, id);
    EXPECT_FALSE(results.settings[0].runs[0].hasScored(testSet));
    const epilogue::Run& best = results.settings[1].runs[1];
    EXPECT_EQ(titleOf(best), u"#4 Ending only (learning_rate=0.02)"_s);

    base.seed = 2;
    const epilogue::Run alone = carryOut(base);
    EXPECT_EQ(loadPredictions(project, best.id, testSet).at(7).scores,
              loadPredictions(project, alone.id, testSet).at(7).scores);
    EXPECT_EQ(titleOf(alone), u"#5 Ending only"_s);
}

TEST_F(Sweeps, KeepTheirChoiceWhenALaterRunDoesBetter) {
    const std::vector<epilogue::Run> runs = queue(learnsOrNot);
    const SweepId id = runs[0].sweep.value_or(SweepId());
    executeRun(project, runs[0].id);
    testBestSetting(project, id);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 0); // One is still queued.
    setRunStatus(project, runs[1].id, RunStatus::Stopped);
    testBestSetting(project, id);
    requeueRun(project, runs[1].id);
    executeRun(project, runs[1].id);
    testBestSetting(project, id);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 1);
    EXPECT_THAT(conclusionOf(id), HasSubstr("When the choice was made, the best was learning_rate=0."));
}

TEST_F(Sweeps, SeldomFindADifferenceAmongEqualsAndUsuallyALargeOne) {
    constexpr int sweeps = 60;
    const auto anyWorse = [](const SweepResults& results) {
        return std::ranges::any_of(results.settings,
                                   [](const SweptSetting& setting) { return setting.p.value_or(1) < 0.05; })
                   ? 1
                   : 0;
    };
    Random random(1);
    int falseAlarms = 0;
    int found = 0;
    for (int round = 0; round < sweeps; ++round) {
        falseAlarms += anyWorse(madeUpSweep(0.65, 0.65, random));
    }
    for (int round = 0; round < 10; ++round) {
        const SweepResults results = madeUpSweep(0.8, 0.6, random);
        found += results.best == 0 ? anyWorse(results) : 0;
    }
    EXPECT_LE(falseAlarms, 5); // At a true rate of 5%, more happen once in twelve.
    EXPECT_GE(found, 9);
}

TEST_F(Sweeps, SayThatRandomAnswersCouldBeGuessing) {
    base.train = add("random", withRandomAnswers(plantedItems(240, 1), 3));
    base.settings[u"epochs"_s] = u"1"_s;
    EXPECT_THAT(conclusionOf(sweep({{.key = u"hidden_size"_s, .values = valuesInList(u"4,8,12,16"_s)}})),
                AllOf(HasSubstr("could be guessing"), HasSubstr("may be luck")));
}

TEST_F(Sweeps, LeaveOutASettingThatDiverged) {
    const SweepResults results =
        sweepResults(project, sweep({{.key = u"learning_rate"_s, .values = {u"1e30"_s, u"0.02"_s}}}));
    EXPECT_EQ(results.best, 1);
    EXPECT_FALSE(results.settings[0].heldOut);
    EXPECT_THAT(sweepCautions(results).join(u' ').toStdString(), HasSubstr("took no part"));
}

TEST_F(Sweeps, OfAFixedModelAlsoHoldTheTestSetBack) {
    base = {.model = u"ngram-overlap"_s,
            .train = add("cued", readItems({u":/sample/train.tsv"_s}).items),
            .test = testSet};
    const SweepId id = sweep({}, 1);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 0);
    testBestSetting(project, id);
    EXPECT_EQ(datasetWithId(project, testSet).scorings, 1);
}

TEST_F(Sweeps, SurviveAMerge) {
    const SweepId id = sweep(learnsOrNot);
    testBestSetting(project, id);
    Project other = Project::create(folder.path("other.epilogue"));
    mergeProject(other, project.path());
    mergeProject(other, project.path());
    ASSERT_EQ(listSweeps(other).size(), 1);
    EXPECT_EQ(sweepTable(sweepResults(other, listSweeps(other)[0].id)).rows,
              sweepTable(sweepResults(project, id)).rows);
}

TEST_F(Sweeps, RefuseABadGridAndRecordNothing) {
    const auto refusalOf = [&](const char* key, const char* values, int seeds = 1) {
        return errorOf([&] {
            queue({{.key = QString::fromUtf8(key), .values = valuesInList(QString::fromUtf8(values))}},
                  seeds);
        });
    };
    EXPECT_THAT(refusalOf("rate", "1,2"), HasSubstr("no option “rate”"));
    EXPECT_THAT(refusalOf("dropout", "0.1,7"), HasSubstr("not “7”"));
    EXPECT_THAT(refusalOf("dropout", "0.1,1e-1"), HasSubstr("0.1 twice"));
    EXPECT_THAT(refusalOf("dropout", " "), HasSubstr("no values"));
    EXPECT_THAT(refusalOf("seed", "1,2"), HasSubstr("number of seeds"));
    EXPECT_THAT(refusalOf("dropout", "0,0.1", 501), HasSubstr("at most"));
    EXPECT_THAT(refusalOf("dropout", "0,0.1", 0), HasSubstr("one seed"));
    base.train = add("few", plantedItems(10, 1));
    EXPECT_THAT(refusalOf("folds", "2,11"), HasSubstr("11 folds"));
    EXPECT_THAT(listRuns(project), IsEmpty());
    EXPECT_THAT(valuesInList(listOfValues({u"a, b"_s, u"c"_s})), ElementsAre(u"a, b"_s, u"c"_s));
}

TEST_F(Sweeps, AreNotNeededForRunsToBeLabelledByWhatDiffers) {
    queueRun(project, base);
    base.seed = 2;
    base.settings[threadsKey] = u"2"_s;
    EXPECT_EQ(titleOf(queueRun(project, base)), u"#2 Ending only"_s);
    base.settings[u"epochs"_s] = u"9"_s;
    EXPECT_EQ(titleOf(queueRun(project, base)), u"#3 Ending only (epochs=9)"_s);
    EXPECT_EQ(titleOf(listRuns(project).front()), u"#1 Ending only (epochs=4)"_s);
}

} // namespace
} // namespace epilogue::test
