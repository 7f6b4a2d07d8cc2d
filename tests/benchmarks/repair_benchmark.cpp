// How long each judge of the Repair page takes over a keystroke, in the project that EPILOGUE_PROJECT names.
#include "core/repair/ending_judge.h"
#include "core/repair/run_judge.h"
#include "core/runs/run_summary.h"
#include "tests/benchmarks/report.h"

namespace epilogue::test {

void benchmarkRepair() {
    constexpr int keystrokes = 41;
    if (qEnvironmentVariableIsEmpty("EPILOGUE_PROJECT")) {
        std::cout << "repair: set EPILOGUE_PROJECT to a project whose first dataset has answers\n";
        return;
    }
    Project project = Project::open(qEnvironmentVariable("EPILOGUE_PROJECT"));
    const Overview overview = readOverview(project);
    const DatasetId dataset = overview.datasets.at(0).id;
    const auto typed = [&](int position, int letters) {
        Item item = loadItem(project, {.dataset = dataset, .position = position});
        item.endings.back() += u" Then they all went home again, and slept."_s.left(letters);
        return item;
    };
    const EndingJudge endings(project,
                              std::make_shared<const SystemSet>(systemsOn(project, {.dataset = dataset})));
    measure("style probe, rules and marks", keystrokes,
            [&](int letters) { std::ignore = endings.read(0, typed(0, letters)); });
    for (const bool readingPlot : {false, true}) {
        for (const Run& run : localJudges(overview, dataset, readingPlot)) {
            RunJudge judge;
            const auto judged = [&](int position, int letters) {
                return !judge
                            .judge(project, run, {.dataset = dataset, .position = position},
                                   std::vector{typed(position, letters)})
                            .front()
                            .scores.empty();
            };
            for (int position = 0; position < overview.datasets.front().items; ++position) {
                if (judged(position, 0)) {
                    measure(titleOf(run).toStdString(), keystrokes,
                            [&](int letters) { judged(position, letters); });
                    break;
                }
            }
        }
    }
}

} // namespace epilogue::test
