// Downloads, fine-tuning, a transformer's heatmaps and similar stories, in the window.
#include "core/features/similar_stories.h"
#include "tests/support/checkpoints.h"
#include "tests/support/driver.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"
#include "ui/attention/heat_text.h"

#include <QLabel>
#include <QMessageBox>

namespace epilogue::test {
namespace {

TEST(PretrainedWindow, AsksBeforeDownloadingThenFineTunesAndExplains) {
    const Folder folder;
    FakeHub hub;
    hub.addFolder(u"FacebookAI/roberta-base"_s, writeCheckpoint(folder.path("tiny"), ml::Family::Bert));
    Driver driver;
    driver.open(projectWith(folder, plantedItems(60, 1)));
    driver.showPage(u"Train"_s);
    driver.waitForText("deviceInUse", u"Device: "_s);
    driver.pick("model", u"transformer"_s);
    driver.pick("device", u"CPU"_s);
    driver.fillForm({{u"threads"_s, u"1"_s}});
    driver.click("start");
    ASSERT_TRUE(
        driver.find<QMessageBox>()->text().contains(QRegularExpression(uR"(roberta-base \(\d+ kB\))"_s)));
    ASSERT_FALSE(hub.takeRequests().join().contains("get /store/facebookai/roberta-base/model"));
    driver.click("download");
    driver.waitForCell("runs", 0, statusColumn, u"Finished"_s);
    ASSERT_EQ(driver.overview().runs.at(0).spec.device, u"cpu"_s);

    driver.showPage(u"Attention"_s);
    driver.click("measureMaps");
    waitUntil(
        [&] { return !driver.find<QLabel>("faithfulness")->text().contains("test"_L1, Qt::CaseInsensitive); },
        "an outcome");
    driver.pick("mapKind", u"Attention"_s);
    auto* plot = driver.find<HeatText>("plotText");
    waitUntil(
        [&] { return !plot->marks().empty() && plot->marks().front().description.contains("uniform"_L1); },
        "attention");
    const double ofAllHeads = plot->marks().front().value;
    driver.pick("head", u"Head 2"_s);
    waitUntil([&] { return !plot->marks().empty() && plot->marks().front().value != ofAllHeads; },
              "one head's weights");
    QTest::keyClick(plot, Qt::Key_Right);
    ASSERT_EQ(plot->accessibleDescription(), plot->marks().front().description);

    driver.showPage(u"Train"_s);
    driver.click("dropWeightsButton");
    driver.click("confirm");
    waitUntil([&] { return !driver.overview().runs.at(0).canScore(); }, "no weights");
    driver.waitForText("runDetails", u"held out"_s);
}

TEST(PretrainedWindow, TrainsWithoutGloveIfTheUserPrefers) {
    const Folder folder;
    FakeHub hub;
    hub.add(u"stanfordnlp/glove"_s, u"glove.6B.zip"_s, zipOf({{"glove.6B.300d.txt", "cat 1 2\n"}}));
    Driver driver;
    driver.open(projectWith(folder, plantedItems(60, 1)));
    driver.showPage(u"Train"_s);
    driver.pick("model", u"attention-lstm"_s);
    Settings settings = tinyLstm();
    settings.remove(u"vectors"_s);
    driver.fillForm(settings);
    hub.setFaults({.status = 503, .headers = "Retry-After: 0\r\n"});
    driver.click("start");
    ASSERT_TRUE(driver.find<QMessageBox>()->text().contains("503"_L1));
    hub.setFaults({});
    driver.click("tryAgain");
    driver.find("download");
    driver.click("doWithout");
    driver.waitForCell("runs", 0, statusColumn, u"Finished"_s);
    ASSERT_EQ(driver.overview().runs.at(0).spec.options["vectors"_L1].toString(), u"learned"_s);
    ASSERT_FALSE(hub.takeRequests().join().contains("get /"));
}

TEST(PretrainedWindow, RanksStoriesByLikeness) {
    const Folder folder;
    FakeHub hub;
    hub.addFolder(defaultSentenceEncoder, writeCheckpoint(folder.path("tiny"), ml::Family::Bert));
    std::vector<Item> items = plantedItems(30, 1);
    items[20].plot = items[4].plot;
    items[20].endings = items[4].endings;
    Driver driver;
    driver.open(projectWith(folder, items));
    driver.showPage(u"Stories"_s);
    driver.selectRow("items", 4);
    driver.click("findSimilar");
    driver.click("download");
    driver.waitForCell("items", 1, 0, u"21"_s);
    driver.selectRow("items", 1);
    driver.waitForText("likeness", u"Cosine 1.00 with row 5"_s);
    driver.click("clearSimilar");
    driver.waitForCell("items", 20, 0, u"21"_s);
}

} // namespace
} // namespace epilogue::test
