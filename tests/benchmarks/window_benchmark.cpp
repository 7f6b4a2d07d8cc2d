// How quickly the real window answers, from the input to the painted result.
#include "core/project/importing.h"
#include "core/study/design.h"
#include "tests/benchmarks/report.h"
#include "tests/support/driver.h"
#include "ui/attention/heat_text.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

namespace epilogue::test {
namespace {

/// Unlike waitUntil(), it never sleeps past the moment.
void spinUntil(const std::function<bool()>& condition) {
    while (!condition()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
}

/// The sample's sentences, recombined.
std::vector<Item> manyItems(const std::vector<Item>& sample, std::size_t count) {
    std::vector<Item> items;
    for (std::size_t index = 0; index < count; ++index) {
        Item& item = items.emplace_back(sample[index % sample.size()]);
        item.id = QString::number(index);
        item.plot.front() = sample[index / sample.size() % sample.size()].plot.front();
    }
    return items;
}

void benchmarkStories(Driver& driver) {
    driver.showPage(u"Stories"_s);
    driver.pick("dataset", u"many"_s);
    driver.waitForRows("items", 100'000);
    auto* table = driver.find<QTableView>("items");
    auto* search = driver.find<QLineEdit>("search");
    int resets = 0;
    const auto counting =
        QObject::connect(table->model(), &QAbstractItemModel::modelReset, [&] { ++resets; });
    const auto rowsShown = [&] { return table->model()->index(table->rowAt(0), 1).data().isValid(); };
    const auto requery = [&](const std::function<void()>& change) {
        const int before = resets;
        change();
        spinUntil([&] { return resets > before && rowsShown(); });
    };
    measure("100,000 items: jump to a row", 50, [&](int round) {
        table->verticalScrollBar()->setValue((round + 1) * 1987);
        spinUntil(rowsShown);
    });
    const QStringList words{u"the"_s, u"never"_s, u"decid*"_s, u"\"in the\" -was"_s};
    measure("100,000 items: search", 20,
            [&](int round) { requery([&] { search->setText(words[round % words.size()]); }); });
    requery([&] { search->clear(); });
    measure("100,000 items: sort by text", 6, [&](int round) {
        requery([&] { table->horizontalHeader()->setSortIndicator(1 + (round % 2), Qt::AscendingOrder); });
    });
    QObject::disconnect(counting);
    driver.pick("dataset", u"sample-test"_s);
}

void benchmarkRescoring(Driver& driver, std::string_view what) {
    driver.showPage(u"Attention"_s);
    driver.waitForText("faithfulness", u"log-odds"_s);
    auto* plot = driver.find<HeatText>("plotText");
    const QStringList sentences = plot->lines();
    measure(what, 50, [&](int round) {
        plot->setLines(sentences + QStringList(u"Take %1 was good."_s.arg(round)));
        Q_EMIT plot->edited();
        spinUntil([&] { return !plot->marks().empty(); });
    });
    driver.showPage(u"Train"_s);
}

void benchmarkAnswering(Driver& driver, std::string_view what) {
    driver.showPage(u"Study"_s);
    driver.click("annotate");
    driver.answerName(u"leave"_s);
    driver.click("begin");
    auto* count = driver.find<QLabel>("trialCount");
    std::vector<double> waits;
    for (int round = 0; round < 100; ++round) {
        QTest::qWait(60); // Long enough overall for a fold to be saved meanwhile.
        waits.push_back(millisecondsOf([&, before = count->text()] {
            driver.press(Qt::Key_1);
            driver.press(Qt::Key_Q);
            spinUntil([&] { return count->text() != before; });
        }));
    }
    report(what, waits);
    driver.click("leaveStudy");
    driver.answerName(u"leave"_s);
    driver.showPage(u"Train"_s);
}

/// The gaps between the turns that a 1 ms timer gets from the event loop.
void reportStalls(std::string_view what, const std::function<void()>& action) {
    std::vector<double> gaps;
    QElapsedTimer sinceLastTurn;
    QTimer turns;
    turns.setTimerType(Qt::PreciseTimer);
    turns.callOnTimeout([&] {
        gaps.push_back(std::chrono::duration<double, std::milli>(sinceLastTurn.durationElapsed()).count());
        sinceLastTurn.start();
    });
    turns.start(1);
    sinceLastTurn.start();
    action();
    report(what, gaps);
}

} // namespace

void benchmarkWindow() {
    const Folder folder;
    prepareApplication(folder);
    Project project = Project::create(folder.path("benchmark.epilogue"));
    const std::vector<Item> many =
        manyItems(loadItems(project, addSampleDatasets(project).front().id), 100'000);
    measure("100,000 items: save", 1, [&](int) { addDataset(project, u"many"_s, {}, many); });

    enrol(project,
          createStudy(project, u"study"_s, {.dataset = listDatasets(project).front().id, .items = 300}),
          u"P1"_s);

    Driver driver;
    measure("100,000 items: open the project", 1, [&](int) { driver.open(project.path()); });
    benchmarkStories(driver);

    driver.showPage(u"Train"_s);
    driver.pick("model", u"attention-lstm"_s);
    const auto openDrawer = [&] {
        if (!driver.window().findChild<QWidget*>(u"runDrawer"_s)->isVisible()) {
            driver.click("newRun");
        }
    };
    const auto startRun = [&] {
        openDrawer();
        driver.click("start");
        // The first job only checks for leaks.
        spinUntil(
            [&] { return std::ranges::count(driver.overview().runs, RunStatus::Running, &Run::status) > 0; });
    };
    const auto untilIdle = [&] {
        spinUntil([&] { return driver.workspace().jobs().idle() && !driver.overview().isTraining(); });
    };
    measure("sample: a run of attention-lstm, with its defaults", 1, [&](int) {
        startRun();
        untilIdle();
    });
    reportStalls("event loop's turns, through a run with live curves", [&] {
        startRun();
        untilIdle();
    });
    benchmarkRescoring(driver, "rescore an edit");
    benchmarkAnswering(driver, "study: save an answer and show the next item");
    openDrawer();
    driver.fillForm({{u"epochs"_s, u"100"_s}});
    startRun();
    benchmarkRescoring(driver, "rescore an edit, during training");
    benchmarkAnswering(driver, "study: the same, during training");

    std::vector<double> stops;
    for (int round = 0; round < 5; ++round) {
        QTest::qWait(2000 + (round * 130));
        stops.push_back(millisecondsOf([&] {
            driver.click("stopJob");
            untilIdle();
        }));
        startRun();
    }
    report("stop a run and save its weights", stops);
}

} // namespace epilogue::test
