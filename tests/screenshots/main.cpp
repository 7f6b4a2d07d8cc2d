// Takes the manual's pictures from the real window, on the sample after its own runs and a small sweep.
//
//   epilogue_screenshots FOLDER [LANGUAGE] [dark]
#include "core/runs/sweep_plan.h"
#include "tests/support/driver.h"
#include "ui/shell/languages.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QTabWidget>

namespace epilogue::test {
namespace {

struct Picture {
    const char* name;
    int page;
    const char* dataset;
};

void settle(Driver& app) {
    do {
        QTest::qWait(2000);
    } while (!app.workspace().jobs().idle());
}

DatasetId datasetIn(Driver& app, const char* name) {
    return std::ranges::find(app.overview().datasets, QLatin1StringView(name), &Dataset::name)->id;
}

void startSweep(Driver& app) {
    const SweepPlan plan =
        planSweep({.model = u"ending-lstm"_s,
                   .settings = tinyLstm(),
                   .train = datasetIn(app, "sample-train"),
                   .test = datasetIn(app, "sample-test")},
                  {{.key = u"learning_rate"_s, .values = valuesInList(u"0.0002,0.002,0.02"_s)},
                   {.key = u"dropout"_s, .values = valuesInList(u"0,0.3"_s)}},
                  2);
    app.workspace().write(
        &app.window(), [plan](Project& project) { return queueRuns(project, plan.requests, plan.grid); },
        [&app](const std::vector<Run>& runs) { app.workspace().scheduler().carryOut(runs); });
}

bool takePictures(const QDir& folder) {
    Driver app;
    app.click("openSample");
    auto* pages = app.find<QListWidget>("navigation");
    settle(app);
    const RunId reader = app.overview().runs.at(1).id;
    bool saved = true;
    const auto save = [&](const char* name) {
        settle(app);
        saved &= app.window().grab().save(folder.filePath(QLatin1StringView(name) + ".png"_L1));
    };
    for (const auto& [name, page, dataset] : std::to_array<Picture>({{"overview", 0, "sample-train"},
                                                                     {"results", 8, "sample-plots-test"},
                                                                     {"repair", 7, "sample-train"},
                                                                     {"bias", 5, "sample-train"},
                                                                     {"attention", 3, "sample-plots-test"},
                                                                     {"train", 2, "sample-plots-train"}})) {
        app.workspace().select({.dataset = datasetIn(app, dataset), .position = 0, .run = reader});
        pages->setCurrentRow(page);
        save(name);
    }
    startSweep(app);
    settle(app);
    app.find<QTabWidget>("trainTabs")->setCurrentIndex(1);
    save("sweep");
    return saved;
}

} // namespace
} // namespace epilogue::test

int main(int argc, char** argv) {
    using namespace epilogue;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const test::Folder home;
    test::prepareApplication(home);
    const Translation translation(arguments.value(2, u"en"_s));
    applyTheme(arguments.value(3) == "dark"_L1 ? ThemeChoice::Dark : ThemeChoice::Light);
    return test::takePictures(arguments.value(1)) ? 0 : 1;
}
