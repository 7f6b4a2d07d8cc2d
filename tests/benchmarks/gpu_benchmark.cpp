// Checks the verbs on a GPU against the CPU, several at a time, and then times the GPU alone.
#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "tests/benchmarks/gpu_trial.h"
#include "tests/benchmarks/report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QThreadPool>

#include <mutex>

namespace epilogue::test {
namespace {

QString sampleWithCorpus(const Folder& folder) {
    const QString path = folder.path("sample.epilogue");
    runEpilogue({u"sample"_s, path});
    QByteArray stories;
    for (const QJsonObject& item :
         runEpilogue({u"export"_s, path, u"--dataset"_s, u"sample-train"_s}).lines) {
        const QJsonObject story{
            {u"id"_s, item["id"_L1]},
            {u"plot"_s, item["plot"_L1]},
            {u"endings"_s, QJsonArray{item["endings"_L1][item["answer"_L1].toInt() - 1]}}};
        stories += QJsonDocument(story).toJson(QJsonDocument::Compact) + '\n';
    }
    runEpilogue({u"import"_s, path, folder.write("stories.jsonl", stories), u"--as"_s, u"stories"_s});
    return path;
}

bool checkGpu() {
    constexpr int coresForACheck = 3;
    const Folder folder;
    const QString sample = sampleWithCorpus(folder);
    const QRegularExpression chosen(qEnvironmentVariable("EPILOGUE_CHECKS"));
    std::mutex printing;
    int count = 0;
    int failed = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(std::clamp(QThread::idealThreadCount() / coresForACheck, 1, 6));
    for (const GpuCheck& check : gpuChecks()) {
        if (!QString::fromStdString(check.name).contains(chosen)) {
            continue;
        }
        ++count;
        pool.start([&, check] {
            GpuTrial trial(sample);
            const double milliseconds = millisecondsOf([&] {
                try {
                    check.run(trial);
                } catch (const std::exception& error) {
                    trial.fail(messageOf(error));
                }
            });
            const std::scoped_lock lock(printing);
            failed += trial.passed() ? 0 : 1;
            std::cout << std::format("{}, {:.0f} s\n{}", check.name, milliseconds / 1000, trial.report())
                      << std::flush;
        });
    }
    pool.waitForDone();
    std::cout << std::format("{} of {} checks passed.\n", count - failed, count) << std::flush;
    return count > 0 && failed == 0;
}

} // namespace

bool benchmarkGpu(bool checks, bool times) try {
    const MachineAbilities machine = MachineAbilities::here();
    if (machine.gpus == 0 && gpuDevice() != "cpu"_L1) {
        std::cout << (machine.builtWithCuda
                          ? "CUDA found no GPU, so nothing was checked. See that nvidia-smi lists one.\n"
                          : "This build has no CUDA, so nothing was checked. ./run makes one where "
                            "nvidia-smi lists a GPU.\n");
        return false;
    }
    std::cout << std::format("LibTorch {} on {}, with {} cores\n", ml::engineVersion(),
                             gpuDevice().toStdString(), QThread::idealThreadCount());
    const bool passed = !checks || checkGpu();
    if (times) {
        timeGpu();
    }
    return passed;
} catch (const std::exception& error) {
    std::cout << "FAILED: " << messageOf(error).toStdString() << '\n';
    return false;
}

} // namespace epilogue::test
