// Takes the manual's pictures from the real window, on the sample after its own runs and a small sweep.
//
//   epilogue_screenshots FOLDER [LANGUAGE] [light|dark] [PROJECT [DATASET]]
//
// With a project, it takes every page and tab of that instead, to be looked through.
#include "core/project/predictions.h"
#include "core/runs/sweep_plan.h"
#include "tests/support/driver.h"
#include "ui/shell/languages.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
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
    Project project = Project::open(app.workspace().path());
    return datasetNamed(project, QString::fromUtf8(name)).id;
}

/// A word map is pale where the run is unsure.
int surestItem(Driver& app, RunId run, DatasetId dataset) {
    Project project = Project::open(app.workspace().path());
    const auto predictions = loadPredictions(project, run, dataset);
    return std::ranges::max_element(predictions, {},
                                    [](const auto& prediction) {
                                        const Scores& scores = prediction.second.scores;
                                        return std::abs(scores.at(0) - scores.at(1));
                                    })
        ->first;
}

void carryOut(Driver& app, const std::function<std::vector<Run>(Project&)>& queue) {
    app.workspace().write(&app.window(), queue, [&app](const std::vector<Run>& runs) {
        app.workspace().scheduler().carryOut(runs);
    });
}

void startClustering(Driver& app) {
    carryOut(app, [corpus = datasetIn(app, "sample-stories")](Project& project) {
        return std::vector{queueRun(project, {.model = u"clusters"_s,
                                              .settings = {{u"features"_s, u"tfidf"_s}, {u"k"_s, u"8"_s}},
                                              .train = corpus})};
    });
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
    carryOut(app, [plan](Project& project) { return queueRuns(project, plan.requests, plan.grid); });
}

/// A tab may hold tabs of its own.
bool takeEveryTab(Driver& app, QWidget* within, const QString& path) { // NOLINT(misc-no-recursion)
    settle(app);
    const QList<QTabWidget*> all = within->findChildren<QTabWidget*>();
    const auto tabs = std::ranges::find_if(all, &QWidget::isVisible);
    if (tabs == all.end()) {
        return app.window().grab().save(path + ".png"_L1);
    }
    bool saved = true;
    for (int tab = 0; tab < (*tabs)->count(); ++tab) {
        if ((*tabs)->isTabVisible(tab) && (*tabs)->isTabEnabled(tab)) {
            (*tabs)->setCurrentIndex(tab);
            saved &= takeEveryTab(app, (*tabs)->currentWidget(), path + u'-' + QString::number(tab + 1));
        }
    }
    return saved;
}

bool takeEveryPage(const QDir& folder, const QString& project, const QString& dataset) {
    Driver app;
    app.open(QFileInfo(project).absoluteFilePath());
    if (!dataset.isEmpty()) {
        app.workspace().select({.dataset = datasetIn(app, qUtf8Printable(dataset)), .position = 0});
    }
    auto* pages = app.find<QListWidget>("navigation");
    bool saved = true;
    for (int page = 0; page < pages->count(); ++page) {
        pages->setCurrentRow(page);
        saved &= takeEveryTab(app, &app.window(), folder.filePath(QString::number(page + 1)));
    }
    return saved;
}

bool takePictures(const QDir& folder) {
    Driver app;
    app.click("openSample");
    auto* pages = app.find<QListWidget>("navigation");
    settle(app);
    // The project is in a temporary folder, whose name means nothing to a reader.
    for (QLabel* label : app.window().findChildren<QLabel*>()) {
        label->setText(label->text().replace(QFileInfo(app.workspace().path()).path(), "~/Documents"_L1));
    }
    const RunId reader = app.overview().runs.at(1).id;
    const int surest = surestItem(app, reader, datasetIn(app, "sample-plots-test"));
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
        app.workspace().select({.dataset = datasetIn(app, dataset), .position = surest, .run = reader});
        pages->setCurrentRow(page);
        if (QLatin1StringView(name) == "train"_L1) {
            QItemSelectionModel* runs = app.find<QAbstractItemView>("runs")->selectionModel();
            runs->setCurrentIndex(runs->model()->index(0, 0), QItemSelectionModel::NoUpdate);
        }
        save(name);
    }
    startClustering(app);
    settle(app);
    pages->setCurrentRow(4);
    app.pick("clustering", u"#%1 "_s.arg(numberOf(app.overview().runs.back().id)));
    app.find<QTabWidget>("clusterTabs")->setCurrentIndex(1);
    save("clusters");
    pages->setCurrentRow(2);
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
    const bool saved = arguments.size() > 4
                           ? test::takeEveryPage(arguments[1], arguments[4], arguments.value(5))
                           : test::takePictures(arguments.value(1));
    return saved ? 0 : 1;
}
