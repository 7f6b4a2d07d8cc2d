// From an empty Clusters page through each of an atlas's linked views.
#include "core/ml/lstm_model.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "tests/support/topics.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/point_density.h"
#include "ui/widgets/point_map.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableWidget>
#include <QTreeWidget>

namespace epilogue::test {
namespace {

void makeAtlas(Driver& driver, const Folder& folder) {
    Project project = Project::create(folder.path("p.epilogue"));
    addDataset(project, u"items"_s, {}, topicalStories(30, 2, 2));
    addDataset(project, u"corpus"_s, {}, topicalStories(90, 1));
    driver.open(project.path());
    driver.showPage(u"Clusters"_s);
    driver.click("placeholderButton");
    driver.pick("features", u"TF-IDF (no download)"_s);
    driver.fillForm({{u"trials"_s, u"10"_s}});
    driver.click("start");
    driver.waitForText("clusterSummary", u"The first level is stable"_s);
    driver.waitUntilSettled();
}

void typeAndEnter(QLineEdit* field, const char* text) {
    QTest::keyClicks(field, QString::fromLatin1(text));
    QTest::keyClick(field, Qt::Key_Return);
}

TEST(AtlasWindow, LinksTreeMapAndStoryAndLeavesOtherPagesAlone) {
    const Folder folder;
    Driver driver;
    makeAtlas(driver, folder);
    auto* map = driver.find<PointMap>("atlasMap");
    auto* tree = driver.find<QTreeWidget>("themes");
    tree->setCurrentItem(tree->topLevelItem(1));
    driver.waitForRows("atlasStories", 30);
    ASSERT_EQ(std::ranges::count(map->looks(), PointLook::Shape::Faded, &PointLook::shape), 60);
    typeAndEnter(driver.find<QLineEdit>("themeName"), "<b>mine");
    driver.waitForText("atlasStory", u"&lt;b&gt;mine"_s);
    ASSERT_EQ(tree->topLevelItem(1)->text(0), u"<b>mine"_s);
    driver.click("undoButton");
    waitUntil([&] { return driver.find<QLineEdit>("themeName")->text().isEmpty(); }, "no name");

    tree->setCurrentItem(tree->topLevelItem(0));
    driver.pick("atlasSearchKind", u"Words"_s);
    typeAndEnter(driver.find<QLineEdit>("atlasSearch"), "Cy");
    driver.waitForText("atlasListing", u"With “Cy” (30)"_s);
    driver.click("clearListing");
    QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf(4).toPoint());
    driver.waitForText("atlasStory", u"Bo saw"_s);
    driver.pick("atlasColouring", u"Narrator"_s);
    driver.waitForText("atlasLegend", u"she"_s);
    ASSERT_EQ(driver.overview().datasetName(driver.workspace().selection().dataset), u"items"_s);

    tree->setCurrentItem(tree->topLevelItem(2));
    driver.click("mapTheme");
    driver.waitForText("atlasListing", u"All stories (30)"_s);
    ASSERT_EQ(driver.overview().slices.at(0).items, 30);
}

TEST(AtlasWindow, ShowsArcsAccuraciesComparisonsAndChecks) {
    const Folder folder;
    Driver driver;
    makeAtlas(driver, folder);
    driver.pick("clusteredDataset", u"items"_s);
    driver.click("placeholderButton");
    driver.waitForText("atlasStory", u"(flat)"_s);
    driver.pick("atlasColouring", u"Right by Position"_s);
    auto* tabs = driver.find<QTabWidget>("atlasTabs");
    tabs->setCurrentIndex(1);
    driver.waitForText("arcsConclusion", u"No arc is reliably"_s);
    driver.find<QAbstractButton>("arcPlot")->click();
    driver.waitForText("atlasListing", u"Arc: rise (0)"_s);
    tabs->setCurrentIndex(2);
    driver.find<QTableWidget>("themeArcs")->setCurrentCell(0, 8);
    driver.waitForText("atlasListing", u": flat (10)"_s);
    tabs->setCurrentIndex(3);
    driver.pick("groupSystem", u"Position"_s);
    driver.waitForRows("groups", 3);
    tabs->setCurrentIndex(4);
    driver.click("compareStories");
    driver.waitForCell("comparisonTable", 0, 2, u"20"_s);
    tabs->setCurrentIndex(5);
    driver.waitForCell("atlasChecks", 1, 0, u"Stability of noise"_s);
}

TEST(MapContours, RingAGaussianAtTheRadiiThatHoldTheirShares) {
    const ml::Array points = ml::randomVectors(200'000, 2, 1, 1);
    std::array<int, 3> near{};
    for (const QLineF& line : densityContours(points.values, {-3, -3, 6, 6})) {
        const double outside = std::exp(-QPointF::dotProduct(line.p1(), line.p1()) / 2);
        const long ring = std::lround((outside - 0.1) / 0.3);
        ASSERT_NEAR(outside, 0.1 + (0.3 * static_cast<double>(ring)), 0.09);
        ++near.at(ring);
    }
    EXPECT_GT(std::ranges::min(near), 20);
}

} // namespace
} // namespace epilogue::test
