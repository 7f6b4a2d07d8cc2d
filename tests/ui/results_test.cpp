#include "core/data/item_writer.h"
#include "core/project/runs.h"
#include "core/runs/run_execution.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "ui/shell/languages.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/interval_table.h"
#include "ui/widgets/picture_export.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSvgRenderer>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace epilogue::test {
namespace {

class ResultsWindow : public testing::Test {
public:
    ResultsWindow() {
        Project project = Project::create(path);
        const DatasetId train = addDataset(project, u"val"_s, {}, plantedItems(60, 1)).id;
        executeRun(
            project,
            queueRun(project, {.model = u"attention-lstm"_s, .settings = tinyLstm(), .train = train}).id);
    }

    Folder folder;
    QString path = folder.path("results.epilogue");
};

TEST_F(ResultsWindow, ComparesSystemsAndOpensTheirItems) {
    Driver app;
    app.open(path);
    app.showPage(u"Results"_s);
    app.waitForText("conclusion", u"compare them on a test set"_s);
    app.click("importPredictions");
    app.answerFileDialog(folder.write("<b>outside.csv", "id,choice\nitem-1,A\nitem-2,A\nitem-3,A\n"));
    app.click("usePredictions");
    app.waitForText("conclusion", u"beat it, rules aside: 0 of 1"_s);

    auto* tabs = app.find<QTabWidget>("resultTabs");
    tabs->setCurrentIndex(1);
    app.pick("firstSystem", u"Position"_s);
    app.pick("secondSystem", u"Negation"_s);
    auto* pairing = app.find<QTableView>("pairing");
    pairing->setCurrentIndex(pairing->model()->index(1, 1));
    ASSERT_TRUE(pairing->currentIndex().data().toInt() > 10);
    app.waitForRows("listed", pairing->currentIndex().data().toInt());

    tabs->setCurrentIndex(2);
    app.waitForCell("controls", 1, 0, u"Plot removed"_s);
    tabs->setCurrentIndex(3);
    app.find("dataMap");
    auto* regions = app.find<QTabBar>("groups");
    waitUntil([&] { return regions->count() == 3; }, "the regions of the map");
    int mapped = 0;
    for (int region = 0; region < regions->count(); ++region) {
        mapped += regions->tabText(region).remove(QRegularExpression(uR"(\D)"_s)).toInt();
    }
    EXPECT_EQ(mapped, 60);
}

TEST_F(ResultsWindow, GroupsItsRowsAndScoresAMissingRun) {
    Project project = Project::open(path);
    const DatasetId test = addDataset(project, u"test"_s, {}, plantedItems(40, 2)).id;
    Driver app;
    app.open(path);
    app.showPage(u"Results"_s);
    app.waitForText("conclusion", u"of 60"_s);
    const auto* table = app.find<IntervalTable>("systems");
    const auto runRow = [&] {
        const auto found = std::ranges::find_if(table->rows(), [](const IntervalRow& row) {
            return row.cells.front().startsWith(u"#1 Whole story, attention LSTM · HIER"_s);
        });
        return found != table->rows().end() ? *found : IntervalRow();
    };
    EXPECT_EQ(runRow().marks.at(0).look, IntervalMark::Look::Hollow);
    QString heading;
    for (const IntervalRow& row : table->rows()) {
        heading = row.heading.isEmpty() ? heading : row.heading;
        EXPECT_EQ(heading, row.cells.at(5).startsWith("plot"_L1) ? u"Reads the story"_s : u"Endings only"_s);
    }
    EXPECT_TRUE(table->isColumnHidden(3));
    EXPECT_FALSE(table->asText().header.contains("Seeds"_L1));

    app.workspace().select({.dataset = test});
    app.waitForText("conclusion", u"of 40"_s);
    EXPECT_TRUE(runRow().marks.empty());
    EXPECT_EQ(table->asText().rows.size(), table->rows().size() - 1);
    app.click("rowButton");
    waitUntil([&] { return !runRow().marks.empty(); }, "the run's accuracy");
    EXPECT_EQ(runRow().marks.at(0).look, IntervalMark::Look::Solid);
    EXPECT_EQ(runRow().marks.at(0).value,
              app.overview().runs.front().accuracyOn(test).value_or(Accuracy()).value());
    EXPECT_TRUE(table->rows().back().button.isEmpty());
}

TEST_F(ResultsWindow, TheOverviewMarksWhatIsOptimisticOrNoFinding) {
    Project project = Project::open(path);
    addDataset(project, u"noise"_s, {}, withRandomAnswers(plantedItems(200, 2), 2));
    Driver app;
    app.open(path);
    app.showPage(u"Overview"_s);
    app.waitForText("overviewConclusion", u"in 1 of 2 audited"_s);
    const std::vector<IntervalRow> rows = app.find<IntervalTable>("datasets")->rows();
    ASSERT_EQ(rows.at(0).marks.size(), 2);
    EXPECT_EQ(rows[0].marks[0].look, IntervalMark::Look::Solid);
    EXPECT_EQ(rows[0].marks[1].look, IntervalMark::Look::Hollow);
    EXPECT_TRUE(rows[0].cells.at(7).endsWith("optimistic"_L1));
    EXPECT_TRUE(rows[0].notes.at(0).contains(u"“never” in wrong endings (100.0%)"_s))
        << qPrintable(rows[0].notes.at(0));
    ASSERT_EQ(rows.at(1).marks.size(), 1);
    EXPECT_EQ(rows[1].marks[0].look, IntervalMark::Look::Grey);
    EXPECT_TRUE(rows[1].notes.at(0).contains("no bias"_L1));
}

TEST_F(ResultsWindow, LeadsFromACorpusToItemsWithAnswers) {
    Project project = Project::create(folder.path("corpus.epilogue"));
    addDataset(project, u"val"_s, {}, plantedItems(60, 1));
    const std::vector<Item> stories{{.id = u"1"_s, .plot = {u"It began."_s}, .endings = {u"It ended."_s}}};
    const DatasetId corpus = addDataset(project, u"corpus"_s, {}, stories).id;
    Driver app;
    app.open(project.path());
    app.workspace().select({.dataset = corpus});
    app.showPage(u"Results"_s);
    app.click("placeholderButton");
    app.waitForText("conclusion", u"of 60"_s);
}

TEST_F(ResultsWindow, GetsWorkOut) {
    Driver app;
    app.open(path);
    app.showPage(u"Results"_s);
    app.waitForText("conclusion", u"on a test set"_s);
    auto* table = app.find<QTableView>("systems");
    table->findChild<QAction*>(u"copyTable"_s)->trigger();
    ASSERT_TRUE(QApplication::clipboard()->text().contains("Style probe\t100.0%"_L1));
    table->findChild<QAction*>(u"saveTable"_s)->trigger();
    app.answerFileDialog(folder.path("table.md"));
    waitUntil([&] { return QFile::exists(folder.path("table.md")); }, "the table");
    EXPECT_TRUE(readFile(folder.path("table.md")).contains("| Style probe | 100.0%"));
    app.click("saveReport");
    app.click("saveReportAs");
    app.answerFileDialog(folder.path("report.pdf"));
    waitUntil([&] { return QFile::exists(folder.path("report.pdf")); }, "the report");
    const QByteArray report = readFile(folder.path("report.pdf"));
    EXPECT_TRUE(report.startsWith("%PDF") && report.trimmed().endsWith("%%EOF"));

    app.showPage(u"Train"_s);
    for (const char* name : {"loss.png", "loss.svg", "loss.pdf"}) {
        savePicture(app.find("lossChart"), folder.path(name));
    }
    ASSERT_TRUE(QImage(folder.path("loss.png")).width() > 2 * app.find("lossChart")->width());
    ASSERT_TRUE(QSvgRenderer(folder.path("loss.svg")).isValid());
    ASSERT_TRUE(readFile(folder.path("loss.svg")).contains("Training loss"));
    ASSERT_TRUE(readFile(folder.path("loss.pdf")).startsWith("%PDF"));
}

TEST_F(ResultsWindow, ReproducesThroughTheCommandList) {
    Driver app;
    app.open(path);
    app.showPage(u"Stories"_s);
    app.trigger("showCommands");
    app.find<QLineEdit>("commandSearch")->setText(u"papers repro results"_s);
    app.waitForRows("commands", 1);
    QTest::keyClick(app.find("commandSearch"), Qt::Key_Return);
    app.click("short");
    app.waitForCell("plan", 13, 2, u"needs a download"_s);
    app.click("startReproduction");
    waitUntil([&] { return app.overview().runs.size() > 10; }, "the queued runs");
    const epilogue::Run last = app.overview().runs.back();
    waitUntil([&] { return app.workspace().scheduler().jobOf(last.id).has_value(); },
              "a job for the last run");
    EXPECT_EQ(last.status, RunStatus::Queued);
}

TEST_F(ResultsWindow, MapsUnknownColumns) {
    Driver app;
    std::ignore = Project::create(folder.path("mapped.epilogue"));
    app.open(folder.path("mapped.epilogue"));
    app.drop({folder.write("odd.csv", "tale,x,y,k\nOne ran. Two won.,Yes.,No.,B\n")});
    app.waitForText("problem", u"Choose the plot"_s);
    const QList<QComboBox*> uses = app.find("preview")->findChildren<QComboBox*>();
    for (int column = 0; const QString& use : {u"Plot"_s, u"Ending"_s, u"Ending"_s, u"Answer"_s}) {
        uses.at(column)->setCurrentText(use);
        Q_EMIT uses.at(column++)->activated(0);
    }
    app.click("useColumns");
    app.click("import");
    waitUntil([&] { return !app.overview().datasets.empty(); }, "the import");
    Project project = Project::open(app.workspace().path());
    ASSERT_EQ(loadItems(project, DatasetId{1}), (std::vector<Item>{{.id = u"1"_s,
                                                                    .plot = {u"One ran."_s, u"Two won."_s},
                                                                    .endings = {u"Yes."_s, u"No."_s},
                                                                    .answer = 1}}));
}

TEST_F(ResultsWindow, RemembersItsProjectAndPage) {
    {
        Driver app;
        app.open(path);
        app.showPage(u"Stories"_s);
        app.window().close();
    }
    ASSERT_EQ(preferences::openProject(), path);
    Driver app;
    app.open(path);
    ASSERT_EQ(app.find<QListWidget>("navigation")->currentItem()->text(), u"Stories"_s);
}

TEST_F(ResultsWindow, ExplainsItsTerms) {
    ASSERT_TRUE(explainTermsIn(u"five &folds, by DEC"_s).contains("Deep embedded"_L1));
    ASSERT_EQ(explainTermsIn(u"Holmes decided to unfold the folder"_s), QString());
}

TEST_F(ResultsWindow, SpeaksGermanOnScreenAndKeepsThePointInFiles) {

    const Translation german(u"de"_s);
    Driver app;
    app.open(path);
    app.showPage(u"Ergebnisse"_s);
    const auto* table = app.find<IntervalTable>("systems");
    const auto best = static_cast<int>(
        std::ranges::find(table->rows(), SystemGroup::EndingsOnly, &IntervalRow::headingMark) -
        table->rows().begin());
    app.waitForCell("systems", best, 1, u"100,0"_s);
    ASSERT_TRUE(table->asText().rows.at(best).at(1).startsWith("100.0"_L1));
    // Its words are the longest.
    for (int page = 0; page < app.find<QListWidget>("navigation")->count(); ++page) {
        app.find<QListWidget>("navigation")->setCurrentRow(page);
        app.waitUntilSettled();
        ASSERT_EQ(app.window().minimumSizeHint().expandedTo({1280, 720}), QSize(1280, 720));
        for (const QTabBar* tabs : app.window().findChildren<QTabBar*>()) {
            ASSERT_TRUE(!tabs->isVisible() || tabs->sizeHint().width() <= tabs->width())
                << qPrintable(tabs->tabText(0));
        }
    }
}

} // namespace
} // namespace epilogue::test
