// The path from an empty window to a heatmap, and the commands on runs.
#include "core/base/files.h"
#include "core/data/item_writer.h"
#include "core/runs/run_execution.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "ui/attention/heat_text.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/picture_export.h"

#include <QComboBox>
#include <QLabel>
#include <QRadioButton>
#include <QSpinBox>
#include <QTableView>

namespace epilogue::test {
namespace {

std::vector<NamedCurve> curvesIn(Driver& driver, const char* chart) {
    return driver.find<CurveChart>(chart)->chartData().curves;
}

std::size_t lossPoints(Driver& driver) {
    const std::vector<NamedCurve> curves = curvesIn(driver, "lossChart");
    return curves.empty() ? 0 : curves.front().curve.size();
}

/// A project whose run 1 is right on most of "test" and wrong on the items at positions 2 and 5.
QString trainedProject(const Folder& folder) {
    Project project = Project::create(folder.path("trained.epilogue"));
    std::vector<Item> test = plantedItems(8, 2);
    for (const int position : {2, 5}) {
        test[position].endings.swapItemsAt(0, 1);
    }
    const DatasetId testSet = addDataset(project, u"test"_s, {}, test).id;
    const DatasetId trainSet = addDataset(project, u"train"_s, {}, plantedItems(240, 1)).id;
    executeRun(
        project,
        queueRun(project,
                 {.model = u"attention-lstm"_s, .settings = tinyLstm(), .train = trainSet, .test = testSet})
            .id);
    return project.path();
}

TEST(WorkflowWindow, FromImportToHeatmap) {
    const Folder folder;
    writeItems(plantedItems(240, 1), folder.path("val.csv"));
    writeItems(plantedItems(40, 2), folder.path("test.csv"));
    Driver driver;
    driver.click("createProject");
    driver.answerFileDialog(folder.path("study"));
    driver.trigger("importFiles");
    driver.answerFileDialog(folder.path("val.csv"));
    driver.click("import");
    driver.waitForRows("datasets", 1);
    driver.drop({folder.path("test.csv")});
    driver.click("import");
    driver.waitForCell("datasets", 1, 1, u"40"_s);
    driver.selectRow("datasets", 0);

    driver.click("nextStep");
    driver.waitForText("verdict", u"Endings alone give"_s);
    driver.showPage(u"Overview"_s);
    driver.click("nextStep");
    ASSERT_EQ(driver.find<QComboBox>("model")->currentText(), u"Small transformer (reader)"_s);
    driver.pick("model", u"attention-lstm"_s);
    driver.fillForm(tinyLstm());
    driver.click("start");
    driver.waitForCell("runs", 0, statusColumn, u"Finished"_s);
    waitUntil(
        [&] {
            return lossPoints(driver) == 24 && driver.find<CurveChart>("lossChart")->chartData().xEnd == 0;
        },
        "curves that have stopped growing");
    const std::vector<NamedCurve> live = curvesIn(driver, "accuracyChart");
    ASSERT_EQ(live.at(0).name, u"#1 Whole story, attention LSTM · HIER + ENCPLOTEND + ATT"_s);

    driver.click("newRun");
    driver.fillForm({{u"epochs"_s, u"100000"_s}});
    driver.click("start");
    waitUntil([&] { return lossPoints(driver) > 24; }, "the second run's curve");
    const std::size_t before = lossPoints(driver);
    driver.showPage(u"Stories"_s);
    QTest::keyClicks(driver.find("search"), u"\"item 17\""_s);
    driver.waitForText("itemCount", u"1 of 240 items"_s);
    driver.waitForText("currentStory", plantedItems(17, 1).back().plot.front());
    driver.showPage(u"Train"_s);
    waitUntil([&] { return lossPoints(driver) > before; }, "the curve to grow");
    driver.click("stopRunButton");
    driver.waitForCell("runs", 1, statusColumn, u"Stopped"_s);

    waitUntil([&] { return driver.workspace().jobs().idle(); }, "no jobs");
    driver.trigger("closeProject");
    driver.click("recentProject");
    driver.showPage(u"Train"_s);
    driver.selectRow("runs", 0);
    const std::vector<NamedCurve> relabelled{
        {.name = live[0].name + " (epochs=4)"_L1, .curve = live[0].curve}};
    waitUntil([&] { return curvesIn(driver, "accuracyChart") == relabelled; }, "the same curves");

    driver.showPage(u"Attention"_s);
    driver.pick("dataset", u"test"_s);
    auto* plot = driver.find<HeatText>("plotText");
    const QStringList sentences = plantedItems(1, 2).front().plot;
    waitUntil([&] { return plot->lines() == sentences && plot->marks().size() == wordsOf(sentences).size(); },
              "a map of the plot");
}

TEST(WorkflowWindow, QueuesPausesDuplicatesRenamesAndDeletesRuns) {
    const Folder folder;
    Driver driver;
    driver.open(trainedProject(folder));
    driver.showPage(u"Train"_s);
    driver.click("duplicateRunButton");
    ASSERT_EQ(driver.find<QSpinBox>("epochs")->value(), 4);
    driver.fillForm({{u"epochs"_s, u"100000"_s}, {u"seeds"_s, u"2"_s}});
    driver.click("start");
    driver.waitForCell("runs", 1, statusColumn, u"Running"_s);
    driver.waitForCell("runs", 2, statusColumn, u"Queued"_s);
    ASSERT_EQ(driver.overview().runs.at(2).spec.seed, 2);
    waitUntil([&] { return curvesIn(driver, "lossChart").size() == 2; }, "two overlaid runs");
    driver.pick("grouping", u"Mean and range of seeds"_s);
    waitUntil([&] { return curvesIn(driver, "lossChart").size() == 1; }, "one mean");

    driver.click("pauseRunButton");
    driver.waitForCell("runs", 1, statusColumn, u"Paused"_s);
    driver.click("pauseRunButton");
    driver.waitForCell("runs", 1, statusColumn, u"Running"_s);
    ASSERT_FALSE(driver.find("deleteRunButton")->isEnabled());
    driver.click("stopRunButton");
    driver.click("deleteRunButton");
    driver.click("confirm");
    driver.waitForRows("runs", 1);

    driver.click("renameRunButton");
    driver.answerName(u"<b>mine</b>"_s);
    driver.waitForCell("runs", 0, 0, u"<b>mine</b>"_s);
    driver.waitForText("runDetails", u"&lt;b&gt;mine"_s);
}

TEST(WorkflowWindow, ABadOptionIsExplainedAndQueuesNothing) {
    const Folder folder;
    Driver driver;
    driver.open(trainedProject(folder));
    driver.showPage(u"Train"_s);
    driver.click("newRun");
    driver.fillForm({{u"learning_rate"_s, u"fast"_s}});
    driver.click("start");
    driver.waitForText("failure", u"learning_rate takes a number"_s);
    ASSERT_EQ(driver.overview().runs.size(), 1);
}

TEST(WorkflowWindow, LeavingAsksAndStopsTheRun) {
    const Folder folder;
    const QString project = trainedProject(folder);
    Driver driver;
    driver.open(project);
    driver.showPage(u"Train"_s);
    driver.click("newRun");
    driver.pick("model", u"attention-lstm"_s);
    driver.fillForm(tinyLstm({{u"epochs"_s, u"100000"_s}}));
    driver.click("start");
    driver.waitForCell("runs", 1, statusColumn, u"Running"_s);
    ASSERT_FALSE(driver.window().close());
    driver.click("confirm");
    waitUntil([&] { return !driver.window().isVisible(); }, "the window to close");
    Project reopened = Project::open(project);
    ASSERT_EQ(readOverview(reopened).runs.at(1).status, RunStatus::Stopped);
}

TEST(WorkflowWindow, TheDrawerStartsFromThreeChoicesAndEscapeClosesIt) {
    const Folder folder;
    Driver driver;
    driver.open(trainedProject(folder));
    driver.showPage(u"Train"_s);
    driver.click("newRun");
    QWidget* drawer = driver.find("runDrawer");
    for (const auto& [choice, model] : {std::pair("endingsOnly", "(ending-lstm)"),
                                        {"languageModel", "(language-model)"},
                                        {"wholeStory", "(reader)"}}) {
        driver.click(choice);
        EXPECT_THAT(driver.find<QComboBox>("model")->currentText().toStdString(), HasSubstr(model));
    }
    driver.pick("input", u"Endings only"_s);
    EXPECT_TRUE(driver.find<QRadioButton>("endingsOnly")->isChecked());
    driver.click("wholeStory");
    EXPECT_EQ(driver.find<QComboBox>("input")->currentText(), u"The whole story"_s);
    driver.press(Qt::Key_Escape);
    EXPECT_FALSE(drawer->isVisible());
    EXPECT_TRUE(driver.find("runs")->hasFocus());
}

TEST(WorkflowWindow, TogglesOverlayRunsWithSmoothedLossesAndKeptEpochs) {
    const Folder folder;
    Project project = Project::open(trainedProject(folder));
    const DatasetId train = readOverview(project).runs.at(0).spec.train;
    executeRun(project,
               queueRun(project, {.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = train}).id);
    executeRun(project, queueRun(project, {.model = u"ngram-overlap"_s, .train = train}).id);
    Driver driver;
    driver.open(project.path());
    driver.showPage(u"Train"_s);
    driver.selectRow("runs", 0);
    driver.waitForText("runConclusion", u"gets 75.0% on “test”, which cannot be told from chance."_s);
    auto* runs = driver.find<QTableView>("runs");
    auto* loss = driver.find<CurveChart>("lossChart");
    QTest::mouseClick(runs->viewport(), Qt::LeftButton, {}, {20, runs->rowViewportPosition(1) + 10});
    waitUntil([&] { return loss->chartData().looks.size() == 2 && loss->chartData().looks[1].emphasised; },
              "a second curve");
    const ChartData both = loss->chartData();
    EXPECT_NE(both.looks[0].pen, both.looks[1].pen);
    ASSERT_EQ(both.looks[1].raw.size(), both.curves[1].curve.size());
    EXPECT_NE(both.looks[1].raw.back().y, both.curves[1].curve.back().y);
    EXPECT_THAT(driver.find<CurveChart>("accuracyChart")->chartData().looks.at(0).rings,
                ElementsAre(driver.overview().runs[0].bestFold().value_or(FoldSummary()).bestEpoch));
    savePicture(loss, folder.path("loss.svg"));
    EXPECT_TRUE(readFile(folder.path("loss.svg")).contains("#2 "));
    QTest::keyClick(runs, Qt::Key_Space);
    waitUntil([&] { return loss->chartData().curves.size() == 1; }, "one curve again");

    driver.selectRow("runs", 2);
    driver.waitForText("noCurves", u"nothing is trained"_s);
    EXPECT_FALSE(loss->isVisible());
}

TEST(WorkflowWindow, StepsThroughMistakes) {
    const Folder folder;
    Driver driver;
    driver.open(trainedProject(folder));
    driver.showPage(u"Attention"_s);
    driver.waitForText("mistakeCount", u"2 mistakes"_s);
    for (const auto& [key, position] :
         {std::pair(Qt::Key_N, 2), {Qt::Key_N, 5}, {Qt::Key_N, 2}, {Qt::Key_P, 5}, {Qt::Key_J, 6}}) {
        driver.press(key);
        ASSERT_EQ(driver.workspace().selection().position, position);
    }
}

TEST(WorkflowWindow, AFigureListsItsItems) {
    const Folder folder;
    Driver driver;
    driver.open(trainedProject(folder));
    driver.showPage(u"Train"_s);
    driver.waitForText("runDetails", u"75.0% of 8"_s);
    auto* details = driver.find<QLabel>("runDetails");
    Q_EMIT details->linkActivated(details->text().section("href='"_L1, 2, 2).section(u'\'', 0, 0));
    driver.waitForText("itemCount", u"2 of 8 items"_s);
    driver.waitForCell("items", 1, 4, u"✗"_s);
}

} // namespace
} // namespace epilogue::test
