// Computing the map beside peers/story_map.py, and drawing it.
#include "core/clusters/results.h"
#include "core/clusters/umap.h"
#include "core/ml/cpu.h"
#include "core/project/runs.h"
#include "core/runs/protocol.h"
#include "tests/benchmarks/command.h"
#include "tests/benchmarks/report.h"
#include "tests/support/driver.h"
#include "tests/support/topics.h"
#include "ui/widgets/point_map.h"

namespace epilogue::test {
namespace {

/// The principal components of the newest clustering in the project that EPILOGUE_PROJECT names.
std::optional<ml::Array> realPoints() {
    if (!qEnvironmentVariableIsSet("EPILOGUE_PROJECT")) {
        return std::nullopt;
    }
    Project project = Project::open(qEnvironmentVariable("EPILOGUE_PROJECT"));
    std::optional<ml::Array> points;
    for (const Run& run : listRuns(project)) {
        if (const auto placed = loadClustering(project, run)
                                    ? loadPlacedStories(project, run.id, run.spec.train)
                                    : std::nullopt) {
            points = placed->components;
        }
    }
    return points;
}

void benchmarkDrawing() {
    constexpr int count = 1'000'000;
    PointMap map;
    map.resize(840, 520);
    map.setPoints(blobs(count, 2, 9).values);
    map.setLooks(std::vector(count, PointLook{.colour = qRgb(0, 100, 200)}));
    map.setLabels(std::vector(9, MapLabel{.text = u"a label of some words"_s}));
    map.show();
    std::ignore = QTest::qWaitForWindowExposed(&map);
    measure("1,000,000 points: redraw while zooming", 60, [&](int round) {
        QTest::keyClick(&map, round % 10 < 5 ? Qt::Key_Plus : Qt::Key_Minus);
        map.repaint();
    });
}

} // namespace

void benchmarkMap() {
    const Folder folder;
    prepareApplication(folder);
    benchmarkDrawing();

    const std::optional<ml::Array> real = realPoints();
    const ml::Array points = real.value_or(blobs(45'000, 50, 30));
    ml::useThreads(automaticThreads());
    ml::Array map;
    const std::vector ours{millisecondsOf([&] { map = umap(points); })};
    report(std::format("UMAP of {} {}", points.shape.front(), real ? "stories" : "made-up points"), ours);
    if (!peerCommand().isEmpty()) {
        const QJsonObject peer =
            runCommand(peerCommand() + QStringList{folder.write("points.npy", npyFile(points)),
                                                   folder.write("map.npy", npyFile(map))})
                .lines.back();
        reportRatio(ours, {peer["seconds"_L1].toDouble() * 1000});
        std::cout << std::format("  trustworthiness {:.4f}, the peer's {:.4f}\n", peer["given"_L1].toDouble(),
                                 peer["own"_L1].toDouble());
    }
}

} // namespace epilogue::test
