// The Bias page, and the warning about leaks.
#include "core/systems/rule.h"
#include "tests/support/checkpoints.h"
#include "tests/support/driver.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"
#include "ui/items/item_table_model.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/interval_table.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace epilogue::test {
namespace {

enum class Tab : std::uint8_t { Rules, Cues, Features, Items, Difficulty, Filter, Leaks };

/// "train" has "never" in the wrong endings of 150 of its 200 items, and in the right ones of the rest.
/// "test" shares 3 plots with it.
class Page {
public:
    Page() {
        Project project = Project::create(folder.path("p.epilogue"));
        std::vector<Item> items = plantedItems(200, 1);
        std::ranges::for_each(std::span(items).subspan(150),
                              [](Item& item) { item.endings.swapItemsAt(0, 1); });
        std::vector<Item> test = plantedItems(20, 2);
        std::ranges::copy(std::span(items).first(3), test.begin());
        addDataset(project, u"train"_s, {}, items);
        addDataset(project, u"test"_s, {}, test);
        driver.open(project.path());
    }

    void show(Tab tab) {
        driver.showPage(u"Bias"_s);
        driver.find<QTabWidget>("biasTabs")->setCurrentIndex(static_cast<int>(tab));
    }

    /// The list of rules is sorted by accuracy, so a rule is found by its name. -1 if it is not there.
    int rowOfRule(const QString& name) {
        const std::vector<IntervalRow>& rows = driver.find<IntervalTable>("rules")->rows();
        const auto found = std::ranges::find(
            rows, name, [](const IntervalRow& row) { return row.cells.value(0).remove(u" ⚠"_s); });
        return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
    }

    void waitForAccuracy(const QString& rule, const QString& figure) {
        waitUntil(
            [&] {
                return driver.find<QTableView>("rules")
                    ->model()
                    ->index(rowOfRule(rule), 2)
                    .data()
                    .toString()
                    .startsWith(figure);
            },
            qPrintable(figure));
    }

    Folder folder;
    Driver driver;
};

TEST(BiasWindow, ADatasetChosenElsewhereIsNotListedByTheOldAudit) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Rules);
    driver.waitForText("verdict", u"Endings alone give 75%"_s);
    driver.showPage(u"Stories"_s);
    Workspace& workspace = driver.workspace();
    workspace.select(workspace.selection().withDataset(driver.overview().datasets.back().id));
    const QSignalSpy failures(&workspace, &Workspace::failed);
    page.show(Tab::Rules);
    driver.waitForText("verdict", u"Endings alone give 100%"_s);
    ASSERT_EQ(failures.count(), 0);
}

TEST(BiasWindow, ARuleListsItsItemsWithTheDecidingWords) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Rules);
    driver.waitForText("verdict", u"Endings alone give 75% (chance 50%). Strongest cue: “never”"_s);
    ASSERT_EQ(driver.find<IntervalTable>("rules")->rows().at(page.rowOfRule(u"Negation"_s)).marks.at(0).value,
              0.75);
    driver.selectRow("rules", page.rowOfRule(u"Negation"_s));
    driver.waitForRows("listed", 150);
    driver.find<QTabBar>("groups")->setCurrentIndex(1);
    driver.waitForRows("listed", 50);

    const auto* model = qobject_cast<ItemTableModel*>(driver.find<QTableView>("listed")->model());
    waitUntil([&] { return model->loadedRow(0) != nullptr; }, "the first row");
    const auto [item, judgement, marks, plotHits, endingHits] = *model->loadedRow(0);
    const Mark mark = marks.at(answerOf(item)).at(0);
    ASSERT_EQ(item.endings[answerOf(item)].mid(mark.start, mark.length), u"never"_s);
    driver.click("openListed");
    driver.find("attentionPage");
    ASSERT_EQ(driver.workspace().selection().position, 150);
}

TEST(BiasWindow, ARuleIsTriedAsItIsTypedAndKept) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Rules);
    driver.click("newRule");
    driver.pick("ruleKind", u"A regular"_s);
    auto* definition = driver.find<QLineEdit>("definition");
    QTest::keyClicks(definition, u"(nev"_s);
    driver.waitForText("ruleResult", u"not valid"_s);
    ASSERT_FALSE(driver.find("saveRule")->isEnabled());
    definition->setText(uR"((.*)*(.*)*(.*)*\d)"_s);
    driver.waitForText("ruleResult", u"too many steps"_s);
    definition->setText(u"nev.r"_s);
    driver.pick("preference", u"The ending with more"_s);
    driver.waitForText("ruleResult", u"Overall: 25.0% of 200"_s);
    driver.click("saveRule");
    waitUntil([&] { return !driver.overview().rules.empty(); }, "the rule");
    const QString name = driver.overview().rules.front().name;
    page.waitForAccuracy(name, u"25.0%"_s);

    driver.click("editRule");
    driver.pick("preference", u"The ending with fewer"_s);
    driver.click("saveRule");
    waitUntil([&] { return !driver.overview().rules.front().prefersMore; }, "the edited rule");
    const QString edited = driver.overview().rules.front().name;
    page.waitForAccuracy(edited, u"75.0%"_s);
    driver.click("deleteRule");
    driver.click("confirm");
    waitUntil([&] { return page.rowOfRule(edited) < 0; }, "the rule to go");

    driver.click("wordLists");
    driver.find<QPlainTextEdit>("negationWords")->setPlainText(u"nunca"_s);
    driver.click("saveWordLists");
    page.waitForAccuracy(u"Negation"_s, u"50.0%"_s);
}

TEST(BiasWindow, ACueListsItsItemsAndBecomesARule) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Cues);
    driver.waitForCell("cues", 0, 0, u"never"_s);
    driver.waitForRows("listed", 150);
    driver.click("makeRule");
    page.show(Tab::Rules);
    page.waitForAccuracy(u"Fewer never"_s, u"75.0%"_s);
    page.show(Tab::Features);
    driver.waitForCell("wrongFeatures", 0, 0, u"“never”"_s);
    driver.waitForCell("wrongFeatures", 0, 2, u"never"_s);
    page.show(Tab::Items);
    driver.waitForCell("giveaways", 0, 2, u"“never” in a wrong ending"_s);
    driver.waitForRows("listed", 200);
}

TEST(BiasWindow, OneButtonClimbsTheLadder) {
    const Folder folder;
    FakeHub hub;
    hub.addFolder(u"FacebookAI/roberta-base"_s, writeCheckpoint(folder.path("tiny"), ml::Family::Bert));
    Driver driver;
    driver.open(projectWith(folder, withRandomAnswers(plantedItems(60, 1), 2)));
    driver.showPage(u"Bias"_s);
    driver.waitForText("reach", u"The quick probe is weak"_s);
    driver.click("lookDeeper");
    driver.click("download");
    driver.waitForText("evidence", u"Pretrained probe"_s);
    driver.click("lookDeeper");
    driver.waitForText("reach", u"a fine-tuned transformer"_s);
    const DatasetId dataset = driver.overview().datasets.front().id;
    waitUntil(
        [&] {
            const Findings& findings = driver.workspace().findings();
            return findings.contains(dataset) && findings.at(dataset).depth == Depth::Deep;
        },
        "the other pages' finding");
}

TEST(BiasWindow, SavesHardItemsAsASliceAndAsADataset) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Difficulty);
    driver.click("saveSplit");
    waitUntil([&] { return driver.overview().slices.size() == 2; }, "two slices");
    ASSERT_EQ(driver.overview().slices.at(0).items + driver.overview().slices.at(1).items, 200);

    page.show(Tab::Filter);
    driver.click("placeholderButton");
    ASSERT_EQ(driver.find<CurveChart>("filterChart")->chartData().curves.at(0).curve.back().x, 200);
    driver.pick("kept", u"160 items"_s);
    driver.waitForRows("listed", 40);
    driver.click("saveFiltered");
    driver.answerName(u"harder"_s);
    waitUntil([&] { return driver.overview().datasets.size() == 3; }, "the new dataset");
    ASSERT_EQ(driver.overview().datasets.back().items, 160);
}

TEST(BiasWindow, ALeakIsListedAndStartingARunAsksAboutIt) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Leaks);
    driver.waitForCell("leaks", 0, 1, u"3"_s);
    driver.waitForRows("listed", 3);

    driver.showPage(u"Train"_s);
    driver.pick("model", u"style"_s);
    driver.click("start");
    driver.click("leaveOut");
    driver.waitForCell("runs", 0, 4, u"of 17"_s);
    driver.click("newRun");
    driver.click("start");
    driver.click("keepIn");
    driver.waitForCell("runs", 1, 4, u"of 20 ⚠"_s);
}

TEST(BiasWindow, RulesAndProbesAreOneSortedListThatTakesKeys) {
    Page page;
    Driver& driver = page.driver;
    page.show(Tab::Rules);
    driver.waitForText("verdict", u"Endings alone"_s);
    auto* table = driver.find<IntervalTable>("rules");
    const std::vector<IntervalRow> rows = table->rows();
    EXPECT_TRUE(std::ranges::is_sorted(rows, std::greater(), [](const IntervalRow& row) {
        return row.marks.empty() ? 0 : row.marks.front().value;
    }));
    EXPECT_EQ(rows.at(page.rowOfRule(u"Style probe"_s)).marks.at(0).look, IntervalMark::Look::Solid);
    EXPECT_EQ(rows.at(page.rowOfRule(u"Position"_s)).marks.at(0).look, IntervalMark::Look::Grey);

    const int negation = page.rowOfRule(u"Negation"_s);
    driver.selectRow("rules", negation + 1);
    QTest::keyClick(table, Qt::Key_Up);
    ASSERT_EQ(table->currentIndex().row(), negation);
    driver.waitForRows("listed", 150);
}

} // namespace
} // namespace epilogue::test
