// Trains each model on every device present, compares it with plain operations on the CPU, and prints
// timings. Exits with 1 if any disagrees. With --small, the models are tiny.
#include "core/ml/check/subject.h"
#include "core/ml/cpu.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <string_view>
#include <thread>

namespace epilogue::ml::check {
namespace {

struct Setting {
    std::string name;
    Compute compute;
    double tolerance = 0;
};

std::vector<Setting> settingsHere() {
    constexpr double inFp32 = 0.002;
    constexpr double inFewerBits = 0.05;
    std::vector<Setting> settings{{"cpu fp32", {}, inFp32},
                                  {"cpu bf16", {.precision = Precision::Bf16}, inFewerBits},
                                  {"cpu, GPU's code", {.kernels = Kernels::Library}, inFp32}};
    for (int gpu = 0; gpu < gpuCount(); ++gpu) {
        const std::string name = "cuda:" + std::to_string(gpu);
        settings.push_back({name + " fp32", {.device = {gpu}}, inFp32});
        settings.push_back({name + " bf16", {.device = {gpu}, .precision = Precision::Bf16}, inFewerBits});
    }
    return settings;
}

// NOLINTBEGIN(modernize-use-std-print): servers' compilers may have no <format>.
bool agrees(const Subject& subject, const Setting& setting, const Outcome& reference) try {
    const DeviceScope scope(setting.compute.device);
    const Outcome outcome = subject.train(setting.compute);
    const double outputs = largestError(outcome.outputs, reference.outputs);
    const double losses = largestError({outcome.losses.begin(), outcome.losses.end()},
                                       {reference.losses.begin(), reference.losses.end()});
    const bool passed = outputs <= setting.tolerance && losses <= setting.tolerance &&
                        outcome.reloadError <= setting.tolerance;
    std::printf("  %-16s %8.3f s %6.1fx   outputs %.0e   losses %.0e   reloaded %.0e   %s\n",
                setting.name.c_str(), outcome.epochSeconds, reference.epochSeconds / outcome.epochSeconds,
                outputs, losses, outcome.reloadError, passed ? "agrees" : "DIFFERS");
    return passed;
} catch (const std::exception& error) {
    std::printf("  %-16s FAILED: %s\n", setting.name.c_str(), error.what());
    return false;
}

bool checkAll(Size size) {
    const int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    useThreads(threads);
    std::printf("LibTorch %s %s CUDA, %d GPU(s), %d thread(s), bf16 %s\n", engineVersion().c_str(),
                builtWithCuda() ? "with" : "without", gpuCount(), threads,
                cpuHasFastBf16() ? "in hardware" : "emulated");
    bool passed = true;
    for (const auto subjectsOf : {lstmSubjects, transformerSubjects, clusteringSubjects, corpusSubjects}) {
        for (const Subject& subject : subjectsOf(size)) {
            const Outcome reference = subject.train({.kernels = Kernels::Reference});
            std::printf("%s\n  %-16s %8.3f s an epoch\n", subject.name.c_str(), "cpu, reference",
                        reference.epochSeconds);
            for (const Setting& setting : settingsHere()) {
                passed &= agrees(subject, setting, reference);
            }
        }
    }
    return passed;
}
// NOLINTEND(modernize-use-std-print)

} // namespace

double largestError(const std::vector<float>& actual, const std::vector<float>& expected) {
    if (actual.empty() || actual.size() != expected.size()) {
        return NAN;
    }
    double error = 0;
    double scale = 0;
    for (std::size_t index = 0; index < actual.size(); ++index) {
        const double difference = std::abs(actual[index] - expected[index]);
        if (std::isnan(difference)) {
            return difference;
        }
        error = std::max(error, difference);
        scale = std::max<double>(scale, std::abs(expected[index]));
    }
    return error / scale;
}

void timeEpochs(const std::function<void(const LossSink&)>& trainEpoch, Outcome& outcome) {
    for (int epoch = 0; epoch < 2; ++epoch) {
        const auto start = std::chrono::steady_clock::now();
        trainEpoch([&](double loss) { outcome.losses.push_back(loss); });
        outcome.epochSeconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
}

} // namespace epilogue::ml::check

int main(int argc, char** argv) {
    using namespace epilogue::ml::check;
    const bool small = argc == 2 && std::string_view(argv[1]) == "--small";
    if (argc > 1 && !small) {
        std::fputs("Usage: epilogue_ml_check [--small]\n", stderr);
        return 2;
    }
    return checkAll(small ? Size::Small : Size::Real) ? 0 : 1;
}
