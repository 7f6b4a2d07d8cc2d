// Takes the manual's pictures from the real window, on the sample after its short reproduction.
//
//   epilogue_screenshots FOLDER [LANGUAGE] [dark]
#include "core/project/importing.h"
#include "tests/support/driver.h"
#include "ui/shell/languages.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>

int main(int argc, char** argv) {
    using namespace epilogue;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const test::Folder home;
    test::prepareApplication(home);
    const Translation translation(arguments.value(2, u"en"_s));
    applyTheme(arguments.value(3) == "dark"_L1 ? ThemeChoice::Dark : ThemeChoice::Light);
    {
        Project project = Project::create(home.path("Sample.epilogue"));
        addSampleDatasets(project);
    }

    test::Driver app;
    app.open(home.path("Sample.epilogue"));
    auto* pages = app.find<QListWidget>("navigation");
    const auto settle = [&] {
        do {
            QTest::qWait(1500);
        } while (!app.workspace().jobs().idle());
    };
    pages->setCurrentRow(pages->count() - 1);
    app.click("reproduce");
    app.click("startReproduction");
    settle();
    app.workspace().select(
        {.dataset = app.overview().datasets.back().id, .position = 0, .run = app.overview().runs.front().id});
    for (const auto& [page, name] : {std::pair(8, "results"),
                                     {7, "repair"},
                                     {5, "bias"},
                                     {3, "attention"},
                                     {2, "train"},
                                     {4, "clusters"}}) {
        if (page == 4) {
            app.workspace().select(
                app.workspace().selection().withDataset(app.overview().datasets.front().id).withPosition(0));
        }
        pages->setCurrentRow(page);
        if (page == 2) {
            app.selectRow("runs", 0);
            app.selectRow("runs", 1, Qt::ControlModifier);
        }
        settle();
        if (!app.window().grab().save(
                QDir(arguments.value(1)).filePath(QLatin1StringView(name) + ".png"_L1))) {
            return 1;
        }
    }
}
