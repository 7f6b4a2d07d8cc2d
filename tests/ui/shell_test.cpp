// Project files, the table of stories, and what every page owes its users.
#include "core/base/indices.h"
#include "core/data/item_reader.h"
#include "core/runs/run_execution.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "ui/shell/languages.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QScreen>
#include <QScrollArea>
#include <QTableView>

namespace epilogue::test {
namespace {

QString faultOf(QWidget* widget) {
    const auto* label = qobject_cast<QLabel*>(widget);
    if (label != nullptr && label->textFormat() == Qt::AutoText && label->buddy() == nullptr) {
        return "guesses whether this is HTML: "_L1 + label->text();
    }
    const bool focusable = (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
    if (focusable && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
        label == nullptr) {
        return "has no accessible name: %1 %2"_L1.arg(QLatin1StringView(widget->metaObject()->className()),
                                                      widget->objectName());
    }
    return {};
}

TEST(ShellWindow, OffersTheSampleOnFirstStart) {
    Driver driver;
    driver.click("openSample");
    driver.waitForCell("datasets", 0, 1, u"300"_s);
    driver.waitForCell("datasets", 1, 6, u"Model-written"_s);
    ASSERT_TRUE(driver.workspace().path().startsWith(QDir::homePath()));
}

TEST(ShellWindow, StartsWithinASmallScreenAndThenAsItWasLeft) {
    const auto forget = qScopeGuard([] { preferences::setWindowGeometry({}); });
    MainWindow first;
    first.show();
    ASSERT_TRUE(first.isMaximized());
    waitUntil([&] { return first.screen()->availableGeometry().contains(first.geometry()); },
              "a window that fits");
    first.showNormal();
    first.resize(700, 560);
    ASSERT_TRUE(first.close());

    MainWindow second;
    second.show();
    ASSERT_FALSE(second.isMaximized());
    ASSERT_EQ(second.size(), QSize(700, 560));
}

TEST(ShellWindow, ARefusedFileLeavesTheProjectOpen) {
    const Folder folder;
    const QString project = projectWith(folder, plantedItems(5, 1));
    Driver driver;
    driver.open(project);
    driver.trigger("openProject");
    driver.answerFileDialog(folder.write("notes.epilogue", "notes"));
    driver.waitForText("failure", u"not an Epilogue project"_s);
    driver.click("dismiss");
    driver.drop({folder.write("bad.csv", "sentence1,ending1,ending2\nA.,B.,C.\nA.,B.\n")});
    driver.click("import");
    driver.waitForText("failure", u"bad.csv, line 3"_s);
    ASSERT_EQ(driver.workspace().path(), project);
    ASSERT_EQ(driver.overview().datasets.size(), 1);
}

TEST(ShellWindow, CopiesExportsRenamesAndDeletes) {
    const Folder folder;
    Driver driver;
    driver.open(projectWith(folder, plantedItems(5, 1)));
    driver.click("renameDataset");
    driver.answerName(u"renamed"_s);
    driver.waitForCell("datasets", 0, 0, u"renamed"_s);
    driver.trigger("saveCopy");
    driver.answerFileDialog(folder.path("copy"));
    driver.click("exportDataset");
    driver.answerFileDialog(folder.path("out"));
    waitUntil([&] { return driver.workspace().jobs().idle(); }, "both files");
    ASSERT_EQ(readItems({folder.path("out.csv")}).items, plantedItems(5, 1));
    driver.click("deleteDataset");
    driver.click("confirm");
    driver.find("placeholderButton");
    driver.open(folder.path("copy.epilogue"));
    driver.waitForCell("datasets", 0, 0, u"renamed"_s);
}

TEST(ShellWindow, SearchesSortsAndSavesSlices) {
    const Folder folder;
    std::vector<Item> items = plantedItems(5000, 1);
    items[4321].plot[0] = u"A <i>zebra</i>."_s;
    items[10].endings[0] = u"Zebras."_s;
    Driver driver;
    driver.open(projectWith(folder, items));
    driver.showPage(u"Stories"_s);
    driver.waitForCell("items", 4321, 1, u"A <i>zebra</i>."_s);
    auto* table = driver.find<QTableView>("items");
    const QAbstractItemModelTester tester(table->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);

    QTest::keyClicks(driver.find("search"), u"zebra*"_s);
    driver.waitForRows("items", 2);
    table->horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
    driver.waitForCell("items", 0, 0, u"4322"_s);
    driver.selectRow("items", 0);
    driver.waitForText("currentStory", u"&lt;i&gt;zebra"_s);

    driver.click("saveSlice");
    driver.answerName(u"zebras"_s);
    waitUntil([&] { return driver.find<QComboBox>("slice")->currentText() == "zebras (2)"_L1; }, "the slice");
    ASSERT_TRUE(driver.find<QLineEdit>("search")->text().isEmpty());
    driver.pick("slice", u"All items"_s);
    driver.waitForRows("items", 5000);
    driver.pick("slice", u"zebras"_s);
    driver.waitForRows("items", 2);
}

TEST(ShellWindow, EveryPageFitsASmallScreenAndNamesItsControls) {
    const Folder folder;
    Project project = Project::create(folder.path("p.epilogue"));
    const DatasetId dataset = addDataset(project, QString(200, u'w'), {}, plantedItems(40, 1)).id;
    executeRun(project, queueRun(project, {.name = QString(200, u'w'),
                                           .model = u"attention-lstm"_s,
                                           .settings = tinyLstm(),
                                           .train = dataset})
                            .id);
    Driver driver;
    driver.open(project.path());
    auto* navigation = driver.find<QListWidget>("navigation");
    for (int page = 0; page < navigation->count(); ++page) {
        driver.press(static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
        ASSERT_EQ(navigation->currentRow(), page);
        applyTheme(page % 2 == 0 ? ThemeChoice::Dark : ThemeChoice::Light);
        driver.waitUntilSettled();
        ASSERT_EQ(driver.window().size(), QSize(1280, 720));
        for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
            ASSERT_EQ(widget->isVisible() ? faultOf(widget) : QString(), QString());
        }
    }
}

TEST(ShellWindow, AFileDialogInTheProjectsFolderLeavesItsLocksAlone) {
    const Folder folder;
    const QString project = projectWith(folder, plantedItems(40, 1));
    Driver driver;
    driver.open(project);
    driver.press(Qt::Key_I, Qt::ControlModifier);
    auto* dialog = driver.find<QFileDialog>();
    dialog->setDirectory(folder.path(""));
    const auto* files = dialog->findChild<QFileSystemModel*>();
    waitUntil([&] { return !files->type(files->index(project)).isEmpty(); },
              "the project's type, read from its bytes");
    dialog->reject();

    ASSERT_EQ(QProcess::execute(QString::fromUtf8(EPILOGUE_PROGRAM), {u"runs"_s, project}), 0);
    ASSERT_TRUE(QFile::exists(project + "-wal"_L1) && QFile::exists(project + "-shm"_L1));
    ASSERT_EQ(QProcess::execute(QString::fromUtf8(EPILOGUE_PROGRAM), {u"sample"_s, project}), 0);
    waitUntil([&] { return driver.overview().datasets.size() == 3; }, "the verb's datasets");
}

TEST(ShellWindow, NoModelsOptionsAreWiderThanTheTrainForm) {
    const Folder folder;
    const QString project = projectWith(folder, plantedItems(10, 1));
    for (const QString& language : {u"de"_s, u"en"_s}) {
        const Translation translation(language);
        Driver driver;
        driver.open(project);
        driver.find("navigation");
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.find<QCheckBox>("advanced")->setChecked(true);
        auto* models = driver.find<QComboBox>("model");
        const QWidget* form = models->parentWidget();
        for (int model = 0; model < models->count(); ++model) {
            driver.pick("model", models->itemText(model));
            QCoreApplication::processEvents();
            QCoreApplication::processEvents(); // The scroll area follows the form's own layout.
            ASSERT_TRUE(form->minimumSizeHint().width() <= form->parentWidget()->width())
                << qPrintable(models->currentText());
            ASSERT_TRUE(models->width() > 100);
        }
    }
}

TEST(ShellWindow, AChartZoomsTellsItsValuesAndMarksNaN) {
    CurveChart chart({.xTitle = u"Epoch"_s});
    chart.resize(500, 300);
    chart.show();
    Curve curve{{0, 1}, {5, 0.25, 0, 0.5}, {10, 1}};
    chart.setData({.curves = {{.name = u"run"_s, .curve = curve}}});
    QCoreApplication::processEvents();
    const QImage finite = chart.grab().toImage();
    curve.insert(curve.begin() + 2, {7, std::nan("")});
    chart.setData({.curves = {{.name = u"run"_s, .curve = curve}}});
    ASSERT_TRUE(chart.grab().toImage() != finite);

    for (const char* expected : {"run: 1", "run: 0.25 (0 to 0.5)", "run: not a number"}) {
        QTest::keyClick(&chart, Qt::Key_Right);
        ASSERT_TRUE(chart.accessibleDescription().endsWith(QLatin1StringView(expected)))
            << qPrintable(chart.accessibleDescription());
    }
    const Range whole = chart.visibleRange();
    QTest::mousePress(&chart, Qt::LeftButton, {}, {200, 100});
    QTest::mouseMove(&chart, {300, 100});
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, {300, 100});
    ASSERT_TRUE(chart.visibleRange().span() < whole.span() / 3);
    QTest::keyClick(&chart, Qt::Key_0);
    ASSERT_EQ(chart.visibleRange(), whole);
    ASSERT_EQ(roundStep({.from = 12.3, .to = 61}, 5), 10);
}

} // namespace
} // namespace epilogue::test
