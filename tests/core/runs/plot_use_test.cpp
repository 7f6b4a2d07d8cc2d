// Whether a run uses the plot, and its ending-only twin.
#include "core/results/tables.h"
#include "core/runs/controls.h"
#include "core/runs/run_summary.h"
#include "core/runs/twins.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

class PlotUse : public WithRuns {
public:
    RunRequest requestOn(const char* name, const std::vector<Item>& items, const Settings& changes = {}) {
        Settings settings{{u"init"_s, u"glorot"_s}, {u"interaction"_s, u"cosine"_s}};
        settings.insert(changes);
        return {.model = u"attention-lstm"_s, .settings = tinyLstm(settings), .train = add(name, items)};
    }

    static PlotSwap swapOf(const epilogue::Run& run) {
        EXPECT_TRUE(run.plotSwap);
        return run.plotSwap.value_or(PlotSwap());
    }
};

TEST_F(PlotUse, IsCheckedWhenARunFinishes) {
    const PlotSwap reading =
        swapOf(carryOut(requestOn("plot", plotCuedItems(800, 1), {{u"epochs"_s, u"10"_s}})));
    EXPECT_TRUE(reading.usesPlot);
    EXPECT_EQ(reading.items, 800);
    EXPECT_NEAR(reading.swapped, 0.5, 0.08);

    const auto ignoring = carryOut(requestOn("endings", plantedItems(300, 1)));
    EXPECT_FALSE(swapOf(ignoring).usesPlot);
    EXPECT_THAT(plotUseText(ignoring, {}).toStdString(), HasSubstr("The plot is unused"));
    EXPECT_TRUE(storedControls(project, {.run = ignoring.id, .dataset = ignoring.spec.train}));
}

TEST_F(PlotUse, ChoosingTheBestOfManyEpochsOnRandomAnswersIsNoUse) {
    int flattered = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        const auto run = carryOut(requestOn(qPrintable(QString::number(seed)),
                                            withRandomAnswers(plotCuedItems(100, seed), seed + 50),
                                            {{u"epochs"_s, u"15"_s}, {u"folds"_s, u"5"_s}}));
        EXPECT_FALSE(swapOf(run).usesPlot) << seed;

        flattered += swapOf(run).intact > swapOf(run).swapped ? 1 : 0;
    }
    EXPECT_GE(flattered, 5);
}

TEST(PlotUseText, TellsAPlotThatOnlyStirsTheAnswersFromOneThatIsIgnored) {
    EXPECT_THAT(plotUseText(PlotSwap{.items = 400, .changed = 80}, {}).toStdString(),
                HasSubstr("not shown to help"));
    EXPECT_THAT(plotUseText(PlotSwap{.items = 400, .changed = 8}, {}).toStdString(),
                HasSubstr("unused: another story’s plot changes 8 of"));
}

TEST_F(PlotUse, AStopDuringTheControlsLosesNothingAndTheCheckCanFollow) {
    const std::stop_source stop;
    const auto stopAtControls = [&](double, const QString& activity) {
        if (activity.contains("plots"_L1)) {
            std::stop_source(stop).request_stop();
        }
    };
    const auto run = carryOut(requestOn("items", plantedItems(100, 1)),
                              {.sink = stopAtControls, .stop = stop.get_token()});
    EXPECT_EQ(run.status, RunStatus::Finished);
    EXPECT_THAT(plotUseText(run, {}).toStdString(), HasSubstr("has not been checked"));
    checkPlotUse(project, run.id);
    EXPECT_EQ(swapOf(runWithId(project, run.id)).items, 100);
}

TEST_F(PlotUse, ManyItemsAreSampledAndTheSampleIsNotPassedOffAsAll) {
    const auto run = carryOut({.model = u"ngram-overlap"_s, .train = add("many", plantedItems(2100, 1))});
    EXPECT_EQ(swapOf(run).items, 2000);
    EXPECT_FALSE(storedControls(project, {.run = run.id, .dataset = run.spec.train}));
}

TEST_F(PlotUse, ResultsShowTheTwinOrElseTheControl) {
    const RunRequest request = requestOn("items", plantedItems(200, 1));
    const auto run = carryOut(request);
    const auto withoutPlot = [&] {
        const Standings standings = standingsOf(project, systemsOn(project, {.dataset = request.train}));
        return std::ranges::find(standings.rows, run.id, [](const Standing& row) { return row.system.run; })
            ->withoutPlot.value_or(WithoutPlot());
    };
    std::ignore = carryOut({.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = request.train});
    EXPECT_EQ(withoutPlot().twin, std::nullopt);
    EXPECT_EQ(withoutPlot().accuracy, swapOf(run).removed);

    const auto twin = carryOut(twinOf(request).value_or(RunRequest()));
    EXPECT_EQ(twin.spec.model, u"ending-lstm"_s);
    EXPECT_EQ(withoutPlot().twin, twin.id);
    EXPECT_DOUBLE_EQ(withoutPlot().accuracy, twin.accuracyOn(request.train).value_or(Accuracy()).value());
    EXPECT_FALSE(twinOf(requestOf(twin)));
}

TEST(Twins, KeepTheOptionsThatStillMakeSense) {
    const auto settingsOfTwin = [](const QString& model, const Settings& settings) {
        return twinOf({.model = model, .settings = settings}).value_or(RunRequest()).settings;
    };
    const Settings reader = settingsOfTwin(u"reader"_s, {{u"epochs"_s, u"7"_s}});
    EXPECT_EQ(reader[u"input"_s], u"ending"_s);
    EXPECT_EQ(reader[u"epochs"_s], u"7"_s);
    EXPECT_EQ(settingsOfTwin(u"zero-shot"_s, {{u"score"_s, u"gain"_s}})[u"score"_s], u"sum"_s);
    EXPECT_THAT(settingsOfTwin(u"reader"_s, {{u"input"_s, u"ending"_s}}), IsEmpty());
}

} // namespace
} // namespace epilogue::test
