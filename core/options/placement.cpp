#include "core/options/placement.h"

#include <QRegularExpression>
#include <QThread>

#include <algorithm>

namespace epilogue {
namespace {

QString gpuName(int gpu) {
    return u"cuda:%1"_s.arg(gpu);
}

int idlestGpu(int gpus, std::span<const Run> runs) {
    std::vector<int> waiting(gpus);
    for (const Run& run : runs) {
        if (const auto gpu = gpuOf(run.spec.device); run.active() && gpu && *gpu < gpus) {
            ++waiting[*gpu];
        }
    }
    return static_cast<int>(std::ranges::min_element(waiting) - waiting.begin());
}

QString chooseDevice(const QString& wanted, const MachineAbilities& machine, std::span<const Run> others,
                     QStringList& notes) {
    if (wanted != "cpu"_L1 && machine.gpus > 0) {
        const int gpu = gpuOf(wanted).value_or(idlestGpu(machine.gpus, others));
        if (gpu >= machine.gpus) {
            throw Error(Tr::tr("There is no %1: this machine has %n GPU(s), counted from cuda:0.", nullptr,
                               machine.gpus)
                            .arg(wanted));
        }
        return gpuName(gpu);
    }
    if (wanted != "cpu"_L1 && machine.builtWithCuda) {
        notes += Tr::tr("CUDA found no GPU, so this run uses the CPU. Check that nvidia-smi lists one.");
    } else if (wanted.startsWith("cuda"_L1)) {
        notes += Tr::tr("This build has no CUDA, so this run uses the CPU. With EPILOGUE_ENGINE=cuda, ./run "
                        "makes one that has.");
    }
    return u"cpu"_s;
}

QString choosePrecision(const QString& wanted, bool onGpu, const MachineAbilities& machine,
                        QStringList& notes) {
    // Whether bf16 is faster on a GPU depends on its generation, so there it has to be asked for.
    const bool bf16 = onGpu ? wanted == "bf16"_L1 : wanted != "fp32"_L1 && machine.fastBf16;
    if (wanted == "bf16"_L1 && !bf16) {
        notes += Tr::tr("This processor has no bf16 arithmetic, so this run uses fp32.");
    }
    return bf16 ? u"bf16"_s : u"fp32"_s;
}

QString chooseVectorPrecision(const QString& wanted, bool onGpu, const MachineAbilities& machine,
                              QStringList& notes) {
    if (wanted == "fp32"_L1 || wanted == "bf16"_L1) {
        return choosePrecision(wanted, onGpu, machine, notes);
    }
    if (onGpu && wanted == "int8"_L1) {
        notes += Tr::tr("Only the CPU encodes in int8, so this run uses fp32.");
    }
    return onGpu ? u"fp32"_s : u"int8"_s;
}

} // namespace

MachineAbilities MachineAbilities::here() {
    return {.builtWithCuda = ml::builtWithCuda(), .gpus = ml::gpuCount(), .fastBf16 = ml::cpuHasFastBf16()};
}

std::vector<OptionChoice> deviceChoices(const MachineAbilities& machine) {
    std::vector<OptionChoice> choices{{.key = u"auto"_s, .label = Tr::tr("Automatic")},
                                      {.key = u"cpu"_s, .label = deviceLabel(std::nullopt)}};
    for (int gpu = 0; gpu < machine.gpus; ++gpu) {
        choices.push_back({.key = gpuName(gpu), .label = deviceLabel(gpu)});
    }
    return choices;
}

void requireDeviceName(const QString& device) {
    static const QRegularExpression name(uR"(\A(auto|cpu|cuda(:[0-9]{1,3})?)\z)"_s);
    if (!device.contains(name)) {
        throw OptionError(Tr::tr("There is no device “%1”. Use auto, cpu, cuda or cuda:N.").arg(device));
    }
}

std::optional<int> gpuOf(const QString& device) {
    return device.startsWith("cuda:"_L1) ? std::optional<int>(device.section(u':', 1).toUShort())
                                         : std::nullopt;
}

QString deviceLabel(std::optional<int> gpu) {
    return gpu ? Tr::tr("GPU %1").arg(*gpu) : Tr::tr("CPU");
}

QStringList place(RunSpec& spec, const MachineAbilities& machine, std::span<const Run> others) {
    QStringList notes;
    spec.device = chooseDevice(spec.device, machine, others, notes);
    const bool onGpu = gpuOf(spec.device).has_value();
    if (spec.options.contains(precisionKey)) {
        spec.options[precisionKey] =
            choosePrecision(spec.options[precisionKey].toString(), onGpu, machine, notes);
    }
    if (spec.options.contains(vectorPrecisionKey)) {
        spec.options[vectorPrecisionKey] =
            chooseVectorPrecision(spec.options[vectorPrecisionKey].toString(), onGpu, machine, notes);
    }
    notes.removeDuplicates();
    return notes;
}

ml::Compute computeOf(const RunSpec& spec) {
    const auto gpu = gpuOf(spec.device);
    return {.device = {.gpu = gpu && *gpu < ml::gpuCount() ? gpu : std::nullopt},
            .precision = spec.options[precisionKey] == "bf16"_L1 ? ml::Precision::Bf16 : ml::Precision::Fp32};
}

QString describeFailure(const std::exception& error, ml::Device device) {
    const std::optional<ml::Memory> exhausted = ml::exhaustedBy(error);
    if (!exhausted) {
        return messageOf(error).section(u'\n', 0, 0); // LibTorch appends a stack trace.
    }
    return exhausted == ml::Memory::Gpu
               ? Tr::tr("%1 ran out of memory. Lower the batch size, close other programs that use it, "
                        "or train on the CPU.")
                     .arg(deviceLabel(device.gpu))
               : Tr::tr("The machine ran out of memory. Lower the batch size or the model’s sizes.");
}

int automaticThreads(int runsAtOnce) {
    // Batches of 50 short sentences are too small to keep more busy.
    constexpr int mostThreads = 8;
    // Not every cluster hides the cores that a job was not given.
    const int granted = qEnvironmentVariableIntValue("SLURM_CPUS_ON_NODE");
    const int cores =
        granted > 0 ? std::min(granted, QThread::idealThreadCount()) : QThread::idealThreadCount();
    return std::clamp(cores / runsAtOnce, 1, mostThreads);
}

} // namespace epilogue
