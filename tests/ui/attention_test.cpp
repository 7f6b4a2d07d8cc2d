// The Attention page: its verdict, its maps, and edits that are never lost.
#include "core/runs/run_execution.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "ui/attention/heat_text.h"
#include "ui/attention/sentence_grid.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/curve_chart.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QTabWidget>
#include <QTableView>

namespace epilogue::test {
namespace {

class AttentionWindow : public testing::Test {
public:
    void openWith(const std::vector<Item>& items, const Settings& settings) {
        const QString path = projectWith(folder, items);
        {
            Project project = Project::open(path);
            const DatasetId dataset = listDatasets(project).front().id;
            executeRun(
                project,
                queueRun(project, {.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = dataset}).id);
            executeRun(project, queueRun(project, {.model = u"attention-lstm"_s,
                                                   .settings = tinyLstm(settings),
                                                   .train = dataset})
                                    .id);
        }
        driver.open(path);
        driver.showPage(u"Attention"_s);
        driver.waitForText("faithfulness", u"log-odds"_s);
    }

    HeatText* text(const char* name) { return driver.find<HeatText>(name); }

    /// The most strongly coloured word, or nothing if none is coloured.
    QString strongestIn(const char* name) {
        const std::vector<HeatMark>& marks = text(name)->marks();
        const auto top =
            std::ranges::max_element(marks, {}, [](const HeatMark& mark) { return std::abs(mark.value); });
        return top == marks.end() || heatColour(HeatScale::Odds, top->value).alpha() == 0
                   ? QString()
                   : top->word.token.text;
    }

    void waitForMarks(const char* name) {
        waitUntil([&] { return !text(name)->marks().empty(); }, name);
    }

    Folder folder;
    Driver driver;
};

TEST_F(AttentionWindow, ShowsTheDecidingWordItsSentenceAndWhatAnEndingDrawsOn) {
    const std::vector<Item> items = plotCuedTrainingItems(1200, 1);
    openWith(items, plotReadingLstm());
    driver.waitForText("plotUse", u"This run uses the plot"_s);
    driver.waitForText("faithfulness", u"most faithful"_s);
    const Item& item = items.front();
    const QString cue = item.fields[u"cue"_s];
    waitUntil([&] { return strongestIn("plotText") == cue; }, "the deciding word");
    const std::vector<Scores> support = driver.find<SentenceGrid>("sentenceGrid")->support();
    const auto top =
        std::ranges::max_element(support, {}, [&](const Scores& row) { return row[answerOf(item)]; });
    ASSERT_TRUE(item.plot.value(top - support.begin()).contains(cue));

    waitForMarks("endingText");
    text("endingText")->moveCursor(QTextCursor::End);
    QTest::keyClick(text("endingText"), Qt::Key_Left);
    driver.waitForText("plotCaption", u"draws on"_s);
    QTest::keyClick(text("endingText"), Qt::Key_Escape);
    driver.waitForText("plotCaption", u"Blue favours"_s);

    driver.pick("pinnedRun", u"#1"_s);
    waitForMarks("pinnedPlot");
    ASSERT_EQ(strongestIn("pinnedPlot"), QString());

    driver.find<QTabWidget>("attentionTabs")->setCurrentIndex(1);
    driver.click("measureReliance");
    driver.waitForText("relianceConclusion", u"On 200 items"_s);
    ASSERT_EQ(driver.find<BarChart>("relianceChart")->bars().size(), 3);
    driver.find<QTabWidget>("attentionTabs")->setCurrentIndex(2);
    driver.click("placeholderButton");
    ASSERT_EQ(driver.find<CurveChart>("positionChart")->chartData().curves.at(1).curve.size(), 8);
}

TEST_F(AttentionWindow, SaysThatThePlotIsUnusedWhereOnlyTheEndingDecides) {
    openWith(withRightEndingFirst(plantedItems(240, 1)), {});
    driver.waitForText("plotUse", u"The plot is unused"_s);
    driver.waitForText("probabilityText", u"chosen"_s);
    waitForMarks("plotText");
    ASSERT_EQ(strongestIn("plotText"), QString());
}

TEST_F(AttentionWindow, KeepsEditsUntilTheyAreSavedOrKnowinglyDiscarded) {
    const std::vector<Item> items = plantedItems(60, 1);
    openWith(items, {});
    waitForMarks("plotText");
    QTest::keyClicks(text("plotText"), u"<b>mine</b> "_s);
    const QStringList edited = text("plotText")->lines();
    driver.trigger("nextItem");
    waitUntil([&] { return text("plotText")->lines() == items[1].plot; }, "the next item");
    driver.waitForText("keptEdits", u"1 edited item kept"_s);
    driver.trigger("previousItem");
    waitUntil([&] { return text("plotText")->lines() == edited; }, "the edit");

    driver.click("newStory");
    driver.waitForText("readingStatus", u"as soon as"_s);
    QTest::keyClicks(text("plotText"), u"ben saw a cat."_s);
    for (HeatText* ending : driver.window().findChildren<HeatText*>(u"endingText"_s)) {
        QTest::keyClicks(ending, ending == text("endingText") ? u"ben got a <unk> dog."_s
                                                              : u"ben never got a dog."_s);
    }
    waitUntil([&] { return text("plotText")->marks().size() == 4; }, "the new story's map");
    driver.waitForText("probabilityText", u"chosen"_s);

    auto* menu = driver.window().findChild<QMenu*>(u"endingsMenu"_s);
    Q_EMIT menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    (*std::ranges::find(actions, u"Mark Ending 1 as Right"_s, &QAction::text))->trigger();
    driver.waitForText("endingHeading", u"✓ right"_s);

    ASSERT_FALSE(driver.window().close());
    ASSERT_TRUE(driver.find<QMessageBox>()->text().contains("2 edited items"_L1));
    driver.find<QMessageBox>()->reject();
    driver.click("saveEdits");
    driver.answerName(u"mine"_s);
    driver.waitForText("notice", u"Saved 2 edited items"_s);
    Project project = Project::open(driver.workspace().path());
    const std::vector<Item> saved = loadItems(project, datasetNamed(project, u"mine"_s).id);
    ASSERT_EQ(saved.at(0).plot, edited);
    ASSERT_EQ(saved.at(0).answer, std::nullopt);
    ASSERT_EQ(saved.at(1).answer, 0);
    ASSERT_EQ(saved.at(1).endings.value(0), u"ben got a <unk> dog."_s);

    driver.click("revert");
    waitUntil([&] { return text("plotText")->lines() == edited; }, "the dataset's item, as edited");
    driver.click("revert");
    driver.click("confirm");
    waitUntil([&] { return text("plotText")->lines() == items[0].plot; }, "the stored item");
    ASSERT_EQ(driver.workspace().unsavedStories(), 0);
}

TEST_F(AttentionWindow, OneTickQueuesTheTwinAndResultsShowsIt) {
    driver.open(projectWith(folder, plantedItems(120, 1)));
    driver.showPage(u"Train"_s);
    driver.pick("model", u"attention-lstm"_s);
    driver.fillForm(tinyLstm());
    driver.find<QCheckBox>("twin")->setChecked(true);
    driver.click("start");
    driver.waitForCell("runs", 1, statusColumn, u"Finished"_s);
    ASSERT_EQ(driver.overview().runs.at(1).spec.model, u"ending-lstm"_s);
    driver.selectRow("runs", 0);
    driver.waitForText("runDetails", u"The plot is unused"_s);
    driver.showPage(u"Results"_s);
    driver.waitForText("plotUse", u"The plot is unused"_s);
    const QAbstractItemModel* table = driver.find<QTableView>("systems")->model();
    ASSERT_EQ(table->match(table->index(0, 7), Qt::DisplayRole, u"twin #2"_s, -1, Qt::MatchContains).size(),
              1);
}

} // namespace
} // namespace epilogue::test
