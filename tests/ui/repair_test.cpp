// The Repair page, by keyboard alone.
#include "core/project/versions.h"
#include "core/runs/run_execution.h"
#include "core/systems/system_set.h"
#include "tests/support/driver.h"
#include "tests/support/fake_endpoint.h"
#include "tests/support/made_up_benchmarks.h"
#include "tests/support/testing.h"
#include "ui/widgets/bar_chart.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QTableView>
#include <QTextEdit>

#include <csignal>

namespace epilogue::test {
namespace {

constexpr int cuedItems = 30;
constexpr const char* victimVariable = "EPILOGUE_TEST_REPAIR_PROJECT";

/// The wrong endings of the first items start with "zap" in place of their own first word.
std::vector<Item> itemsToRepair() {
    std::vector<Item> items = madeUpBenchmark({.stories = 100});
    for (Item& item : std::span(items).first(cuedItems)) {
        QString& ending = item.endings[1 - answerOf(item)];
        ending = "zap"_L1 + ending.sliced(ending.indexOf(u' '));
    }
    return items;
}

class Repairer {
public:
    explicit Repairer(const QString& project) {
        driver.open(project);
        driver.press(Qt::Key_8, Qt::ControlModifier);
        driver.waitForText("runningScore", u"The style probe"_s);
        driver.press(Qt::Key_E, Qt::ControlModifier);
    }

    [[nodiscard]] static QTextEdit& box() { return dynamic_cast<QTextEdit&>(*QApplication::focusWidget()); }
    static void type(const QString& text) { QTest::keyClicks(&box(), text); }

    /// Goes down the queue until it has replaced so many "zap"s: with the `word`, or else with the item's
    /// own.
    void replaceCues(int count, const QString& word = {}) {
        for (int steps = 0; count > 0 && steps < 100; ++steps) {
            if (box().toPlainText().startsWith("zap "_L1)) {
                const Item& own =
                    m_sound.at(driver.find<QLabel>("draftTitle")->text().section(u' ', 1, 1).toInt() - 1);
                driver.press(Qt::Key_Home, Qt::ControlModifier);
                driver.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
                type((word.isEmpty() ? own.endings[1 - answerOf(own)].section(u' ', 0, 0) : word) + u' ');
                --count;
            }
            driver.press(Qt::Key_Return);
        }
        EXPECT_EQ(count, 0);
    }

    void saveVersion() {
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QTest::keyClick(driver.find<QLineEdit>(), Qt::Key_Return);
    }

    Driver driver;

private:
    std::vector<Item> m_sound = madeUpBenchmark({.stories = 100});
};

TEST(RepairWindow, ADraftSurvivesAKillAndBecomesAVersionWithoutBias) {
    if (const QString project = qEnvironmentVariable(victimVariable); !project.isEmpty()) {
        Repairer victim(project);
        victim.replaceCues(12);
        victim.driver.waitForText("draftState", u"The draft has 12 items, and is on disk."_s);
        std::ignore = std::raise(SIGKILL);
    }
    const Folder folder;
    const QString path = projectWith(folder, itemsToRepair());
    QProcess first;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QString::fromLatin1(victimVariable), path);
    environment.insert(u"TMPDIR"_s, folder.path(""));
    first.setProcessEnvironment(environment);
    first.start(QApplication::applicationFilePath(), {u"--gtest_filter=RepairWindow.ADraftSurvives*"_s});
    ASSERT_TRUE(first.waitForFinished(120'000));
    ASSERT_EQ(first.exitCode(), SIGKILL) << first.readAll().constData();

    Repairer repairer(path);
    repairer.driver.waitForText("draftState", u"12 items"_s);
    repairer.replaceCues(cuedItems - 12);
    repairer.saveVersion();
    repairer.driver.waitForText("proofHeadline", u"No bias found: endings alone give"_s);
    repairer.driver.waitForCell("cueChanges", 0, 1, u"gone"_s);
    repairer.driver.waitForText("wordDiff", u"zap</span></s>"_s);

    Project project = Project::open(path);
    const Dataset version = datasetNamed(project, u"items-v2"_s);
    EXPECT_EQ(loadItems(project, version.id), madeUpBenchmark({.stories = 100}));
    EXPECT_EQ(systemsOn(project, {.dataset = version.id}).finding.biased(), false);
    EXPECT_EQ(systemsOn(project, {.dataset = DatasetId{1}}).finding.biased(), true);
}

TEST(RepairWindow, TheProofNamesACueThatTheRepairBroughtIn) {
    const Folder folder;
    Repairer repairer(projectWith(folder, itemsToRepair()));
    Driver& driver = repairer.driver;
    repairer.replaceCues(cuedItems, u"alas"_s);
    repairer.saveVersion();
    driver.waitForText("proofHeadline", u"“alas” in wrong endings"_s);
    driver.waitForText("proofHeadline", u"Still biased"_s);
    EXPECT_EQ(std::ranges::count(driver.find<BarChart>("proofChart")->bars(), u"Forest probe (held back)"_s,
                                 &Bar::label),
              1);
    driver.click("studyChanges");
    driver.waitForText("studyDetail", u"30 items of items-v2"_s);
}

TEST(RepairWindow, EveryKindOfEditIsScoredStoredAndUndone) {
    const Folder folder;
    const std::vector<Item> items = itemsToRepair();
    Project project = Project::open(projectWith(folder, items));
    for (const QString& model : {u"ending-lstm"_s, u"attention-lstm"_s}) {
        executeRun(project, queueRun(project, {.model = model,
                                               .settings = tinyLstm({{u"max_folds"_s, u"0"_s}}),
                                               .train = DatasetId{1}})
                                .id);
    }
    Repairer repairer(project.path());
    Driver& driver = repairer.driver;
    const auto stored = [&] {
        waitUntil([&] { return !driver.find<QLabel>("draftState")->text().contains(u'…'); },
                  "a stored draft");
        driver.waitUntilSettled();
        return loadDraftEdits(project, DatasetId{1});
    };
    driver.waitForText("endingsAim", u"✗"_s);
    driver.waitForText("opinions", u"#1"_s);
    driver.waitForText("storyAimText", u"With the plot, the right ending gets"_s);
    waitUntil([] { return !Repairer::box().extraSelections().isEmpty(); }, "a marked cue");
    EXPECT_EQ(Repairer::box().extraSelections().front().cursor.selectedText(), u"zap"_s);

    const QString original = Repairer::box().toPlainText();
    Repairer::type(u" <b>more"_s);
    EXPECT_THAT(stored().at(0).endings.value_or(QStringList()), testing::Contains(original + " <b>more"_L1));
    driver.press(Qt::Key_R, Qt::ControlModifier);
    driver.waitForText("draftTitle", u"rewritten, relabelled"_s);
    driver.press(Qt::Key_M, Qt::ControlModifier);
    driver.waitForText("draftFault", u"a plot of its own"_s);
    Repairer::type(u"The other way."_s);
    driver.waitForText("endingsAim", u"✓"_s);
    driver.waitForText("storyAimText", u"mirror’s plot"_s);
    EXPECT_EQ(stored().size(), 2);

    driver.press(Qt::Key_Down, Qt::AltModifier);
    driver.press(Qt::Key_L, Qt::ControlModifier);
    driver.press(Qt::Key_Down, Qt::ShiftModifier);
    driver.press(Qt::Key_Down, Qt::ShiftModifier);
    driver.press(Qt::Key_D, Qt::ControlModifier);
    driver.answerName(u"copies"_s);
    EXPECT_EQ(std::ranges::count(stored(), u"copies"_s, &ItemEdit::reason), 3);
    driver.press(Qt::Key_E, Qt::ControlModifier);
    for (int step = 0; step < 30; ++step) {
        driver.press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_THAT(stored(), IsEmpty());
    EXPECT_EQ(std::ranges::count(driver.window().findChildren<QTextEdit*>(u"draftEnding"_s), original,
                                 &QTextEdit::toPlainText),
              1);
}

TEST(RepairWindow, DroppingAnItemGoesOnToTheNextAndRestoringStays) {
    const Folder folder;
    Repairer repairer(projectWith(folder, itemsToRepair()));
    Driver& driver = repairer.driver;
    const auto* queue = driver.find<QTableView>("queued");
    driver.press(Qt::Key_D, Qt::ControlModifier);
    driver.waitForCell("queued", 0, 0, u"dropped · "_s);
    EXPECT_EQ(queue->currentIndex().row(), 1);
    driver.press(Qt::Key_Up, Qt::AltModifier);
    driver.press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(queue->currentIndex().row(), 0);
    EXPECT_FALSE(queue->currentIndex().data().toString().contains("dropped"_L1));
}

TEST(RepairWindow, AListElsewhereBecomesAQueueAndASuggestionIsMarkedAsModelWritten) {
    FakeEndpoint endpoint(
        [](const FakeEndpoint::Request&) { return FakeEndpoint::saying(u"A <i>new</i> one."_s); });
    const Folder folder;
    Repairer repairer(projectWith(folder, itemsToRepair()));
    Driver& driver = repairer.driver;
    driver.showPage(u"Stories"_s);
    Q_EMIT driver.workspace().itemsRequested({.dataset = DatasetId{1}, .text = u"zap"_s});
    driver.waitForRows("items", cuedItems);
    driver.click("fixItems");
    driver.waitForRows("queued", cuedItems);
    driver.press(Qt::Key_G, Qt::ControlModifier);
    driver.find<QLineEdit>("rewriteEndpoint")->setText(endpoint.address());
    driver.find<QLineEdit>("rewriteModel")->setText(u"tiny"_s);
    EXPECT_THAT(endpoint.takeRequests(), IsEmpty());
    driver.click("sendForRewrites");
    waitUntil([&] { return driver.find<QListWidget>("suggestions")->count() == 1; }, "a suggestion");
    EXPECT_EQ(driver.find<QLabel>("draftState")->text(), QString());
    driver.press(Qt::Key_Return);
    repairer.saveVersion();
    driver.waitForText("wordDiff", u"&lt;i&gt;"_s);
    Project project = Project::open(driver.workspace().path());
    const Item item = loadItem(project, {.dataset = DatasetId{2}, .position = 0});
    EXPECT_EQ(item.endings[1 - answerOf(item)], u"A <i>new</i> one."_s);
    EXPECT_EQ(item.fields[modelWrittenField], u"tiny"_s);
}

} // namespace
} // namespace epilogue::test
