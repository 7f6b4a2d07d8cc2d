// Sweeps from the form, on this computer and through Slurm.
#include "core/project/runs.h"
#include "core/project/slurm_jobs.h"
#include "core/runs/run_request.h"
#include "tests/support/driver.h"
#include "tests/support/testing.h"
#include "tests/support/variable.h"
#include "ui/widgets/curve_chart.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QUuid>

namespace epilogue::test {
namespace {

void fillSweepForm(Driver& driver, const Folder& folder, const Settings& changes = {}) {
    const QString path = projectWith(folder, plantedItems(240, 1));
    Project project = Project::open(path);
    addDataset(project, u"test"_s, {}, plantedItems(40, 2));
    driver.open(path);
    driver.showPage(u"Train"_s);
    driver.pick("model", u"ending-lstm"_s);
    driver.fillForm(tinyLstm(changes));
    driver.pick("varyOption", u"Learning rate"_s);
    driver.find<QLineEdit>("values_learning_rate")->setText(u"0, 0.02,"_s);
}

TEST(SweepWindow, TheFormTakesSeveralValuesAndOnlyTheBestIsTested) {
    const Folder folder;
    Driver driver;
    fillSweepForm(driver, folder);
    EXPECT_THAT(driver.find<QPushButton>("start")->text().toStdString(), HasSubstr("Sweep of 2"));
    EXPECT_FALSE(driver.find("learning_rate")->isEnabled());
    driver.click("start");
    driver.waitForCell("runs", 1, 4, u"of 40"_s);
    driver.waitForCell("runs", 0, 0, u"(learning_rate=0)"_s);
    EXPECT_EQ(driver.overview().datasets.at(1).scorings, 1);
    driver.find<QTabWidget>("trainTabs")->setCurrentIndex(1);
    driver.waitForText("sweepConclusion", u"Every other setting is reliably worse. On “test” it gets"_s);
    driver.waitForCell("sweepSettings", 1, 3, u"best"_s);
    for (const auto& [key, setting] :
         {std::pair(Qt::Key_Left, 1), {Qt::Key_Left, 0}, {Qt::Key_Down, 0}, {Qt::Key_Up, 1}}) {
        QTest::keyClick(driver.find("sweepPlot"), key);
        EXPECT_EQ(driver.find<QTableView>("sweepSettings")->currentIndex().row(), setting);
    }
    driver.click("sweepCurves");
    waitUntil([&] { return driver.find<CurveChart>("lossChart")->chartData().curves.size() == 1; },
              "the best setting's curve");
}

TEST(SweepWindow, ADecimalCommaDoesNotSplitAValue) {
    const Folder folder;
    Driver driver;
    fillSweepForm(driver, folder);
    auto* values = driver.find<QLineEdit>("values_learning_rate");
    values->setLocale(QLocale::German);
    values->setText(u"0,01, 0,02; 1e-3"_s);
    driver.click("start");
    waitUntil([&] { return !driver.overview().sweeps.empty(); }, "the sweep");
    EXPECT_THAT(driver.overview().sweeps[0].grid.at(0).values, ElementsAre(u"0.01"_s, u"0.02"_s, u"0.001"_s));
}

TEST(SweepWindow, OpeningAProjectStartsNoConnection) {
    const Folder folder;
    const QString ssh =
        folder.write("ssh", "#!/bin/sh\ntouch \"$0.called\"; echo 'Permission denied.' >&2; exit 255");
    QFile::setPermissions(ssh, QFile::ReadOwner | QFile::ExeOwner);
    const ScopedVariable path("PATH", folder.path("").toUtf8() + ':' + qgetenv("PATH"));
    Project project = Project::open(projectWith(folder, plantedItems(20, 1)));
    handToSlurm(project, queueRun(project, {.model = u"style"_s, .train = DatasetId{1}, .forSlurm = true}).id,
                {.host = u"somewhere"_s, .batch = QUuid::createUuid().toString()});
    Driver driver;
    driver.open(project.path());
    driver.showPage(u"Train"_s);
    driver.waitForText("slurmState", u"when it was last asked"_s);
    driver.waitUntilSettled();
    EXPECT_FALSE(driver.workspace().slurm().stateOf(u"somewhere"_s).watched);
    EXPECT_FALSE(QFile::exists(folder.path("ssh.called")));
    driver.click("connectToSlurm");
    driver.waitForText("slurmState", u"never asks for a password"_s);
    EXPECT_TRUE(QFile::exists(folder.path("ssh.called")));
    EXPECT_FALSE(driver.workspace().slurm().stateOf(u"somewhere"_s).watched);
}

TEST(SweepWindow, TheSlurmDialogComesBackWhenSendingFails) {
    const Folder folder;
    const QString ssh = folder.write("ssh", "#!/bin/sh\necho 'Permission denied.' >&2; exit 255");
    QFile::setPermissions(ssh, QFile::ReadOwner | QFile::ExeOwner);
    const ScopedVariable path("PATH", folder.path("").toUtf8() + ':' + qgetenv("PATH"));
    Driver driver;
    fillSweepForm(driver, folder);
    driver.pick("runOn", u"A Slurm cluster"_s);
    driver.click("start");
    driver.find<QLineEdit>("slurmHost")->setText(u"somewhere"_s);
    driver.find<QLineEdit>("slurmOptions")->setText(u"--time=5"_s);
    driver.click("sendToSlurm");
    driver.waitForText("slurmProblem", u"Permission denied"_s);
    EXPECT_EQ(driver.find<QLineEdit>("slurmHost")->text(), u"somewhere"_s);
    EXPECT_EQ(driver.find<QLineEdit>("slurmOptions")->text(), u"--time=5"_s);
    QSettings().remove("slurm");
}

TEST(SlurmWindow, CurvesAppearWhileJobsRunAndTheirResultsAfterComingBack) {
    const QString host = qEnvironmentVariable("EPILOGUE_TEST_HOST");
    if (host.isEmpty()) {
        GTEST_SKIP() << "needs .ci/cluster";
    }
    const Folder folder;
    QString path;
    {
        Driver driver;
        fillSweepForm(driver, folder, {{u"epochs"_s, u"60"_s}, {u"batch_size"_s, u"2"_s}});
        path = driver.workspace().path();
        driver.pick("runOn", u"A Slurm cluster"_s);
        driver.click("start");
        driver.find<QLineEdit>("slurmHost")->setText(host);
        driver.find<QLineEdit>("slurmProgram")->setText(QString::fromUtf8(EPILOGUE_PROGRAM));
        driver.click("sendToSlurm");
        waitUntil(
            [&] {
                return !driver.overview().runs.empty() &&
                       driver.overview().runs[0].job.value_or(SlurmJob()).logBytes > 100;
            },
            "points of a curve", 5 * patience);
        waitUntil(
            [&] {
                const std::vector<NamedCurve> curves =
                    driver.find<CurveChart>("lossChart")->chartData().curves;
                return !curves.empty() && !curves.front().curve.empty();
            },
            "a live curve");
        ASSERT_TRUE(driver.overview().runs[0].atSlurm());
    }
    Driver driver;
    driver.open(path);
    driver.showPage(u"Train"_s);
    driver.click("connectToSlurm");
    waitUntil([&] { return driver.overview().runs.at(1).testAccuracy().has_value(); },
              "the best setting's test", 5 * patience);
    EXPECT_FALSE(driver.overview().runs.at(0).testAccuracy());
}

} // namespace
} // namespace epilogue::test
