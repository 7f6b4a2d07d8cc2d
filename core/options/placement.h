// Chooses the device and the precision of a run, from what was asked and what the machine has.
#pragma once

#include "core/ml/device.h"
#include "core/options/options.h"
#include "core/project/run.h"

namespace epilogue {

struct MachineAbilities {
    bool builtWithCuda = false;
    int gpus = 0;
    bool fastBf16 = false; ///< On the CPU.

    /// The first call starts the GPU's driver, so it does not belong on the GUI thread.
    [[nodiscard]] static MachineAbilities here();
};

/// What --device takes on this machine, "auto" first.
[[nodiscard]] std::vector<OptionChoice> deviceChoices(const MachineAbilities& machine);
/// Throws OptionError unless it is auto, cpu, cuda or cuda:N.
void requireDeviceName(const QString& device);
/// The N of cuda:N.
[[nodiscard]] std::optional<int> gpuOf(const QString& device);
[[nodiscard]] QString deviceLabel(std::optional<int> gpu);

/// Replaces the spec's device and precision with those that it will get, and returns notes on any wish
/// that could not be met. Of several GPUs it takes the one that the fewest of `others` are waiting for.
[[nodiscard]] QStringList place(RunSpec& spec, const MachineAbilities& machine, std::span<const Run> others);

/// How a placed run computes. On a machine without its GPU, that is on the CPU.
[[nodiscard]] ml::Compute computeOf(const RunSpec& spec);

/// The most bytes that this program has used on a GPU, or 0 if it has not computed there.
[[nodiscard]] inline qint64 peakGpuMemory() {
    return ml::peakGpuBytes();
}

/// One sentence for the user, with advice if memory ran out.
[[nodiscard]] QString describeFailure(const std::exception& error, ml::Device device);

/// The threads for each of several runs that share this machine.
[[nodiscard]] int automaticThreads(int runsAtOnce = 1);

} // namespace epilogue
