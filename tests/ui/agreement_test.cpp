// One question has one answer, on every page, from every verb and in the report.
#include "core/project/rules.h"
#include "core/report/report.h"
#include "core/stats/wording.h"
#include "core/study/design.h"
#include "tests/app/program.h"
#include "tests/support/driver.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QLabel>
#include <QTabWidget>
#include <QTableView>

namespace epilogue::test {
namespace {

/// The endings give 70% away. An imported ending-only run gets only 65%, and scripted people get 85%.
class Agreeing : public WithRuns {
public:
    Agreeing() {
        addPredictions("weaker", dataset, 130, false);
        const Study study =
            createStudy(project, u"s"_s, {.dataset = dataset, .items = itemCount, .peoplePerItem = 1});
        const Participant script = enrol(project, study, u"script"_s);
        project.atomically([&] {
            for (int number = 0; const Trial& trial : script.trials) {
                const int position = trial.position.value_or(0);
                const int ending =
                    position % 20 < 3 ? 1 - answerOf(items[position]) : answerOf(items[position]);
                saveResponse(project, script.id, number++, {.side = trial.order.front() == ending ? 0 : 1});
            }
        });
        driver.open(project.path());
    }

    static std::vector<Item> partlyReversed() {
        std::vector<Item> items = plantedItems(itemCount, 1);
        std::ranges::for_each(std::span(items).subspan(140),
                              [](Item& item) { item.endings.swapItemsAt(0, 1); });
        return items;
    }

    [[nodiscard]] QJsonObject verb(const QString& words) const {
        QProcess process;
        process.start(QString::fromUtf8(EPILOGUE_PROGRAM), words.arg(project.path()).split(u'|')
                                                               << u"--json"_s);
        return finish(process).json();
    }

    /// The cell in `column` of the table's row for the system.
    QString cellOf(const char* table, const QString& system, int column) {
        QModelIndexList found;
        waitUntil(
            [&] {
                const QAbstractItemModel* model = driver.find<QTableView>(table)->model();
                found = model->match(model->index(0, 0), Qt::DisplayRole, system, 1, Qt::MatchExactly);
                return !found.isEmpty();
            },
            table);
        return found.front().siblingAtColumn(column).data().toString();
    }

    static QJsonObject rowNamed(const QJsonValue& rows, const QString& name) {
        for (const QJsonValue row : rows.toArray()) {
            if (row["name"_L1] == name) {
                return row.toObject();
            }
        }
        return {};
    }

    static constexpr int itemCount = 200;
    std::vector<Item> items = partlyReversed();
    DatasetId dataset = add("items", items);
    Driver driver;
};

TEST_F(Agreeing, EndingsAloneGiveOneFigureEverywhere) {
    const QJsonValue finding = verb(u"audit|%1|--dataset|items"_s).value("finding"_L1);
    const QString system = finding["system"_L1].toString();
    ASSERT_NEAR(finding["accuracy"_L1].toDouble(), 0.7, 0.02);
    const QString figure = percentText(finding["accuracy"_L1].toDouble());
    EXPECT_EQ(verb(u"results|%1|--dataset|items"_s).value("finding"_L1), finding);

    driver.waitForCell("datasets", 0, 4, figure);
    driver.showPage(u"Train"_s);
    driver.waitForText("runDetails", u"endings alone: "_s + system);
    driver.waitForText("runDetails", figure);
    driver.showPage(u"Bias"_s);
    driver.waitForText("evidence", u"%1: %2"_s.arg(system, figure));
    driver.showPage(u"Results"_s);
    driver.waitForText("conclusion", u"is %1, at %2"_s.arg(system, figure));
    driver.showPage(u"Study"_s);
    driver.waitForText("studyHeadline", u"85.0%"_s);
    driver.find<QTabWidget>("studyTabs")->setCurrentIndex(6);
    EXPECT_TRUE(cellOf("comparisons", system, 1).startsWith(figure));
    EXPECT_TRUE(
        makeReport(project, {.datasets = {dataset}}).page().contains(u"is %1, at %2"_s.arg(system, figure)));
}

TEST_F(Agreeing, PeopleAgainstTheBestSystemHaveOnePEverywhere) {
    const QJsonObject results = verb(u"results|%1|--dataset|items"_s);
    const QString system = results["baseline"_L1].toString();
    const QJsonObject people = rowNamed(results["systems"_L1], u"People: s"_s);
    const QJsonValue rivals = verb(u"study|results|%1|--name|s"_s).value("systems"_L1);
    EXPECT_EQ(rowNamed(rivals, system).value("holm_p"_L1), people["holm_p"_L1]);
    EXPECT_EQ(people["holm_family"_L1].toInt(), rivals.toArray().size());
    ASSERT_GT(people["holm_p"_L1].toDouble(), 1e-4) << "A smaller p would read the same whatever its family.";
    const QString p = pValueText(people["holm_p"_L1].toDouble());

    driver.showPage(u"Study"_s);
    driver.waitForText("studyHeadline", u"85.0%"_s);
    driver.find<QTabWidget>("studyTabs")->setCurrentIndex(6);
    EXPECT_EQ(cellOf("comparisons", system, 4), p);
    driver.showPage(u"Results"_s);
    EXPECT_EQ(cellOf("systems", u"People: s"_s, 6), u"yes (p = %1)"_s.arg(p));
    EXPECT_TRUE(makeReport(project, {.datasets = {dataset}}).page().contains(u"yes (p = %1)"_s.arg(p)));
}

TEST_F(Agreeing, TheReportAndTheVerbsUseTheCorpusChosenOnScreen) {
    for (const auto& [name, right] : {std::pair("likes right", true), {"likes wrong", false}}) {
        std::vector<Item> stories = plantedItems(300, 7);
        for (Item& story : stories) {
            story = {.id = story.id,
                     .plot = story.plot,
                     .endings = {story.endings[right ? answerOf(story) : 1 - answerOf(story)]}};
        }
        add(name, stories);
    }
    driver.showPage(u"Bias"_s);
    const QString rule = u"Trigrams of endings"_s;
    const QString before = cellOf("rules", rule, 2);
    driver.pick("corpus", u"likes wrong"_s);
    waitUntil([&] { return cellOf("rules", rule, 2) != before; }, "the other corpus's figure");
    const QString after = cellOf("rules", rule, 2);

    const QString report = makeReport(project, {.datasets = {dataset}}).page();
    EXPECT_TRUE(report.contains(u"The trigrams are from “likes wrong”"_s));
    EXPECT_TRUE(report.contains(u"<td>%1</td><td>%2</td>"_s.arg(rule, after)));
    const QJsonValue printed = verb(u"audit|%1|--dataset|items"_s).value("rules"_L1)["language_model"_L1];
    EXPECT_TRUE(after.startsWith(percentText(printed["accuracy"_L1].toDouble())));
}

} // namespace
} // namespace epilogue::test
