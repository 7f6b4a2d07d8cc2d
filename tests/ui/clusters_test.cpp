// From an empty Clusters page to named clusters, a slice, and accuracy by cluster.
#include "core/project/clusterings.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "tests/support/topics.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/point_map.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace epilogue::test {
namespace {

void cluster(Driver& driver, const Folder& folder) {
    Project project = Project::create(folder.path("p.epilogue"));
    addDataset(project, u"items"_s, {}, topicalStories(30, 2, 2));
    addDataset(project, u"corpus"_s, {}, topicalStories(90, 1));
    driver.open(project.path());
    driver.showPage(u"Clusters"_s);
    driver.click("placeholderButton");
    driver.pick("model", u"clusters"_s);
    Settings settings = quickClusters({{u"repeats"_s, u"2"_s}});
    settings.remove(u"features"_s);
    driver.pick("features", u"TF-IDF (no download)"_s);
    driver.fillForm(settings);
    driver.click("start");
    driver.waitForText("mapCaption", u"UMAP:"_s);
    waitUntil([&] { return !driver.overview().runs.at(0).active(); }, "the end of the run");
}

void enter(QLineEdit* field, const char* text) {
    field->selectAll();
    QTest::keyClicks(field, QString::fromLatin1(text));
    QTest::keyClick(field, Qt::Key_Return);
}

TEST(ClustersWindow, SearchesPicksAndLassoesOnTheMap) {
    const Folder folder;
    Driver driver;
    cluster(driver, folder);
    auto* map = driver.find<PointMap>("storyMap");
    QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf(4).toPoint());
    driver.waitForText("clusterStory", u"Bo saw"_s);
    driver.waitForText("clusterStory", u"Nearest stories"_s);
    driver.find<QLineEdit>("mapSearch")->setText(u"Cy"_s);
    driver.waitForText("mapCaption", u"30 marked"_s);
    ASSERT_EQ(map->looks().at(0).shape, PointLook::Shape::Faded);
    ASSERT_EQ(map->looks().at(2).shape, PointLook::Shape::Dot);
    driver.click("clearMarked");

    QPolygonF pets;
    for (int story = 0; story < 90; story += 3) {
        pets.append(map->pixelOf(story));
    }
    const QRect around = pets.boundingRect().toAlignedRect().adjusted(-3, -3, 3, 3);
    QTest::mousePress(map, Qt::LeftButton, Qt::ShiftModifier, around.topLeft());
    for (const QPoint corner : {around.topRight(), around.bottomRight(), around.bottomLeft()}) {
        QTest::mouseMove(map, corner);
    }
    QTest::mouseRelease(map, Qt::LeftButton, Qt::ShiftModifier, around.bottomLeft());
    driver.click("saveMarked");
    driver.answerName(u"pets"_s);
    waitUntil([&] { return !driver.overview().slices.empty(); }, "a slice");
    ASSERT_EQ(driver.overview().slices.front().items, 30);
}

TEST(ClustersWindow, NamesAndLabelsWithUndo) {
    const Folder folder;
    Driver driver;
    cluster(driver, folder);
    Project project = Project::open(folder.path("p.epilogue"));
    const epilogue::Run run = driver.overview().runs.at(0);
    driver.find<QTabWidget>("clusterTabs")->setCurrentIndex(1);
    driver.find<QListWidget>("cards")->setCurrentRow(1);
    driver.waitForRows("members", 30);
    driver.waitForText("clusterStory", u"Membership"_s);
    enter(driver.find<QLineEdit>("clusterName"), "<b>mine");
    driver.waitForText("clusterStory", u"&lt;b&gt;mine"_s);
    enter(driver.find<QComboBox>("arc")->lineEdit(), "rise");
    waitUntil([&] { return loadArcs(project, run.spec.train).size() == 1; }, "a label");
    driver.click("undoButton");
    waitUntil([&] { return loadArcs(project, run.spec.train).empty(); }, "no label");
    driver.click("undoButton");
    waitUntil([&] { return driver.find<QLineEdit>("clusterName")->text().isEmpty(); }, "no name");
    driver.click("redoButton");
    waitUntil([&] { return loadClusterNotes(project, run.id)[1].name == "<b>mine"_L1; }, "the name again");
    driver.find<QLineEdit>("memberSearch")->setText(u"nowhere"_s);
    driver.waitForText("memberCount", u"0 members"_s);
}

TEST(ClustersWindow, PlacesItemsAndShowsAccuracyChecksAndCurves) {
    const Folder folder;
    Driver driver;
    cluster(driver, folder);
    driver.pick("clusteredDataset", u"items"_s);
    driver.click("placeholderButton");
    driver.pick("colouring", u"Position"_s);
    QTest::keyClick(driver.find<PointMap>("storyMap"), Qt::Key_Return);
    driver.waitForText("clusterStory", u"Where each ending puts it"_s);
    auto* tabs = driver.find<QTabWidget>("clusterTabs");
    tabs->setCurrentIndex(2);
    driver.pick("clusterSystem", u"Position"_s);
    ASSERT_EQ(driver.find<BarChart>("accuracyByCluster")->bars().at(0).valueText, u"100.0% of 10"_s);
    driver.waitForText("clusterAccuracy", u"differ reliably from the overall"_s);
    driver.waitForText("clusterSummary", u"much the same clusters (adjusted Rand 1.00)"_s);
    tabs->setCurrentIndex(3);
    driver.waitForText("clusterChecks", u"33.3% to 33.3%"_s);
    tabs->setCurrentIndex(4);
    waitUntil([&] { return driver.find<CurveChart>("layerChart")->chartData().curves.size() == 4; },
              "a curve a layer");
    EXPECT_EQ(driver.window().size(), QSize(1280, 720));
    driver.click("deleteClustering");
    driver.click("confirm");
    waitUntil([&] { return driver.overview().runs.empty(); }, "no run");
}

TEST(ClustersWindow, KeepsANameThatIsBeingTypedWhenTheProjectCloses) {
    const Folder folder;
    Driver driver;
    cluster(driver, folder);
    const RunId run = driver.overview().runs.at(0).id;
    driver.find<QTabWidget>("clusterTabs")->setCurrentIndex(1);
    driver.find<QListWidget>("cards")->setCurrentRow(1);
    waitUntil([&] { return driver.workspace().jobs().idle(); }, "no job");
    driver.window().activateWindow();
    driver.find("clusterName")->setFocus();
    waitUntil([&] { return driver.find("clusterName")->hasFocus(); }, "the focus");
    QTest::keyClicks(driver.find("clusterName"), u"pets"_s);
    driver.trigger("closeProject");
    driver.find("openSample");
    Project project = Project::open(folder.path("p.epilogue"));
    ASSERT_EQ(loadClusterNotes(project, run)[1].name, u"pets"_s);
}

} // namespace
} // namespace epilogue::test
