#include "core/catalogue/all_models.h"
#include "tests/benchmarks/report.h"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    epilogue::useCatalogue(epilogue::allModels);
    const QStringList arguments = QApplication::arguments().mid(1);
    QStringList chosen = arguments.mid(0, arguments.indexOf(QLatin1StringView("--peer")));
    if (chosen.contains(QLatin1StringView("pretrained"))) {
        chosen += {QStringLiteral("encoder"), QStringLiteral("tuning")};
    }
    for (const auto& [name, run] : {std::pair("audit", &epilogue::test::benchmarkAudit),
                                    {"verdict", &epilogue::test::benchmarkVerdict},
                                    {"crowd", &epilogue::test::benchmarkCrowd},
                                    {"import", &epilogue::test::benchmarkImport},
                                    {"training", &epilogue::test::benchmarkTraining},
                                    {"busy", &epilogue::test::benchmarkBusyCores},
                                    {"vectors", &epilogue::test::benchmarkVectors},
                                    {"encoder", &epilogue::test::benchmarkEncoder},
                                    {"tuning", &epilogue::test::benchmarkFineTuning},
                                    {"repair", &epilogue::test::benchmarkRepair},
                                    {"explanations", &epilogue::test::benchmarkExplanations},
                                    {"map", &epilogue::test::benchmarkMap},
                                    {"window", &epilogue::test::benchmarkWindow}}) {
        if (chosen.isEmpty() || chosen.contains(QLatin1StringView(name))) {
            run();
        }
    }
    // Only on request, since it fails without a GPU.
    const auto named = [&](const char* name) { return chosen.contains(QLatin1StringView(name)); };
    const bool checks = named("gpu") || named("gpu-check");
    const bool times = named("gpu") || named("gpu-speed");
    return (checks || times) && !epilogue::test::benchmarkGpu(checks, times) ? 1 : 0;
}
