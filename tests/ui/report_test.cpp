#include "tests/support/driver.h"
#include "tests/support/testing.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace epilogue::test {
namespace {

TEST(ReportWindow, PreviewsAndSavesWhatIsTicked) {
    const Folder folder;
    Driver app;
    app.open(projectWith(folder, plantedItems(60, 1)));
    app.showPage(u"Results"_s);
    app.click("saveReport");
    app.waitForText("reportStatus", u"Pages: "_s);
    const auto pages = [&] { return app.find("reportPages")->findChildren<QLabel*>(u"reportPage"_s).size(); };
    EXPECT_GT(pages(), 1);

    auto* sections = app.find<QListWidget>("reportSections");
    for (int section = 0; section < sections->count(); ++section) {
        sections->item(section)->setCheckState(Qt::Unchecked);
    }
    app.waitForText("reportStatus", u"Tick at least"_s);
    EXPECT_FALSE(app.find<QPushButton>("saveReportAs")->isEnabled());
    EXPECT_EQ(pages(), 0);

    sections->setCurrentRow(1);
    QTest::keyClick(sections, Qt::Key_Space);
    app.waitForText("reportStatus", u"Pages: 1."_s);
    EXPECT_EQ(pages(), 1);
    app.click("saveReportAs");
    app.answerFileDialog(folder.path("report.html"));
    waitUntil([&] { return QFile::exists(folder.path("report.html")); }, "the report");
    EXPECT_THAT(readFile(folder.path("report.html")).toStdString(),
                AllOf(HasSubstr("<h2>Methods"), Not(HasSubstr("<h2>Summary"))));
}

} // namespace
} // namespace epilogue::test
