// Timing and printing for the benchmarks.
#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <format>
#include <functional>
#include <iostream>
#include <vector>

namespace epilogue::test {

inline double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return std::chrono::duration<double, std::milli>(timer.durationElapsed()).count();
}

inline void report(std::string_view what, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    std::cout << std::format("{:<58} median {:8.1f} ms   worst {:8.1f} ms   of {}\n", what,
                             milliseconds[milliseconds.size() / 2], milliseconds.back(), milliseconds.size())
              << std::flush;
}

/// Of the medians. Prints nothing if there is no peer.
inline void reportRatio(std::vector<double> ours, std::vector<double> peers) {
    if (!peers.empty()) {
        std::ranges::sort(ours);
        std::ranges::sort(peers);
        std::cout << std::format("  {:.2f} times as fast as the peer\n",
                                 peers[peers.size() / 2] / ours[ours.size() / 2]);
    }
}

inline void measure(std::string_view what, int times, const std::function<void(int)>& action) {
    std::vector<double> milliseconds;
    milliseconds.reserve(times);
    for (int round = 0; round < times; ++round) {
        milliseconds.push_back(millisecondsOf([&] { action(round); }));
    }
    report(what, milliseconds);
}

void benchmarkAudit();
void benchmarkBusyCores();
void benchmarkCrowd();
void benchmarkImport();
void benchmarkEncoder();
void benchmarkFineTuning();
void benchmarkRepair();
void benchmarkVectors();
void benchmarkVerdict();
void benchmarkExplanations();
/// False if there is no GPU, or if anything fails or disagrees with the CPU.
[[nodiscard]] bool benchmarkGpu(bool checks, bool times);
void benchmarkMap();
void benchmarkTraining();
void benchmarkWindow();

} // namespace epilogue::test
