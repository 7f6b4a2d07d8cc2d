// Getting other benchmarks into the window, and working with their fields.
#include "core/data/item_writer.h"
#include "tests/support/driver.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"
#include "ui/items/item_table_model.h"
#include "ui/shell/message_bar.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace epilogue::test {
namespace {

/// Only those of the subject "law" have a cue.
std::vector<Item> questionsInTwoSubjects() {
    std::vector<Item> items = plantedItems(160, 1);
    const std::vector<Item> random = withRandomAnswers(items, 2);
    for (int row = 0; row < 160; ++row) {
        items[row] = row < 100 ? items[row] : random[row];
        items[row].form = ItemForm::Question;
        items[row].fields = {{u"subject"_s, row < 100 ? u"law"_s : u"<b>art"_s}};
    }
    return items;
}

TEST(BenchmarksWindow, TheFirstWellKnownSetIsOneClickAwayAndIsNotFetchedBeforeIt) {
    FakeHub hub;
    const Folder folder;
    writeItems(plantedItems(12, 1), folder.path("eval.parquet"));
    hub.addDataset(
        u"juletxara/xstory_cloze"_s,
        {{u"ar/train/0.parquet"_s, "x"}, {u"en/eval/0.parquet"_s, readFile(folder.path("eval.parquet"))}});
    Driver app;
    app.open(projectWith(folder, plantedItems(4, 1)));
    app.click("importFromHub");
    app.waitForText("hubStatus", u"cache"_s);
    EXPECT_THAT(app.find<QPushButton>("download")->text().toStdString(), HasSubstr("Download"));
    for (const QByteArray& request : hub.takeRequests()) {
        EXPECT_FALSE(request.startsWith("get") && request.contains(".parquet"));
    }
    app.click("download");
    app.waitForCell("datasets", 1, 0, u"xstory_cloze en eval"_s);
    EXPECT_EQ(app.overview().datasets.at(1).items, 12);
}

TEST(BenchmarksWindow, OffersToTakeOptionsFromThePlotAndAnswersFromAFile) {
    const Folder folder;
    Driver app;
    app.open(projectWith(folder, plantedItems(4, 1)));
    app.drop({folder.write("letters.jsonl", R"({"query":"Why?\nA. so\nB. thus","choices":["A","B"]})")});
    app.find<QCheckBox>("endingsFromPlot");
    app.click("chooseAnswers");
    app.answerFileDialog(folder.write("key.lst", "B\n"));
    app.click("import");
    app.waitForRows("datasets", 2);
    Project project = Project::open(app.workspace().path());
    const Item item = loadItems(project, app.overview().datasets.at(1).id).at(0);
    EXPECT_EQ(item.endings.value(answerOf(item)), u"thus"_s);
}

TEST(BenchmarksWindow, ManyWarningsScrollAndLeaveThePageItsRoom) {
    const Folder folder;
    Driver app;
    app.open(projectWith(folder, plantedItems(4, 1)));
    const auto* bar = app.window().findChild<MessageBar*>();
    Q_EMIT app.workspace().noticed(u"A warning.\n"_s.repeated(80));
    waitUntil([&] { return bar->height() > 0; }, "the notice");
    app.waitUntilSettled();
    EXPECT_LT(bar->height(), 200);
    app.click("dismiss");
    waitUntil([&] { return bar->height() == 0; }, "the bar to close");
}

TEST(BenchmarksWindow, FieldsAreColumnsFacetsAndGroups) {
    const Folder folder;
    Driver app;
    app.open(projectWith(folder, questionsInTwoSubjects()));
    app.showPage(u"Stories"_s);
    app.waitForCell("items", 0, static_cast<int>(ItemOrder::Field), u"law"_s);
    const auto* model = qobject_cast<ItemTableModel*>(app.find<QTableView>("items")->model());
    EXPECT_EQ(
        model->headerData(static_cast<int>(ItemOrder::Endings), Qt::Horizontal, Qt::DisplayRole).toString(),
        u"Options"_s);
    app.pick("facetValue", u"<b>art (60)"_s);
    app.waitForRows("items", 60);
    app.find<QLineEdit>("search")->setText(u"never"_s);
    waitUntil(
        [&] {
            const ItemTableModel::Row* row = model->query().text.isEmpty() ? nullptr : model->loadedRow(0);
            return row != nullptr && row->endingHits[0].size() + row->endingHits[1].size() == 1;
        },
        "the highlighted hit");

    app.showPage(u"Bias"_s);
    auto* tabs = app.find<QTabWidget>("biasTabs");
    tabs->setCurrentIndex(tabs->count() - 1);
    app.waitForText("groupConclusion", u"above chance in 1 of 2 groups"_s);
    app.selectRow("groups", 0);
    app.waitForRows("listed", 100);

    app.showPage(u"Results"_s);
    app.find<QTabWidget>("resultTabs")->setCurrentIndex(4);
    app.waitForText("groupConclusion", u"above chance in 1 of 2 groups"_s);
    app.selectRow("groups", 0);
    app.waitForRows("items", 100);
}

} // namespace
} // namespace epilogue::test
