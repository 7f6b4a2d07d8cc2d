// One check of the GPU: runs verbs in projects of its own, and notes how far their figures are from the
// CPU's.
#pragma once

#include "tests/benchmarks/command.h"
#include "tests/support/fixtures.h"

namespace epilogue::test {

using Figures = std::vector<double>;

/// What --device is given for the GPU: EPILOGUE_DEVICE, or else cuda:0.
[[nodiscard]] QString gpuDevice();

/// Each side has a project. The CPU's verbs cannot see a GPU, and the GPU's must say that they used one.
enum class Side : std::uint8_t { Cpu, Gpu };

class GpuTrial {
public:
    /// Both sides begin as copies of this project.
    explicit GpuTrial(const QString& project);

    /// The project follows the command's first word, and DEVICE stands for the side's.
    CommandResult run(Side side, const QString& command, const std::function<bool()>& stopsNow = {});
    /// The same, for a verb that computes on the CPU or not at all.
    CommandResult read(Side side, const QString& command);
    /// Replaces the other side's project with this one's, with the runs placed on the GPU.
    void copyFrom(Side side) const;

    [[nodiscard]] QString pathOf(Side side) const;
    [[nodiscard]] Project open(Side side) const { return Project::open(pathOf(side)); }

    /// The largest difference, in standard deviations of the expected figures.
    void expectClose(const char* what, const Figures& actual, const Figures& expected, double limit);
    void expectAtLeast(const char* what, double figure, double limit);
    void fail(const QString& reason);

    [[nodiscard]] bool passed() const { return m_passed; }
    [[nodiscard]] const std::string& report() const { return m_report; }

private:
    [[nodiscard]] QStringList argumentsFor(Side side, const QString& command) const;

    Folder m_folder;
    std::string m_report;
    bool m_passed = true;
};

/// Every number at or below these keys, at any depth.
[[nodiscard]] Figures figuresIn(const CommandResult& result, const QStringList& keys);

struct GpuCheck {
    std::string name;
    std::function<void(GpuTrial&)> run;
};

/// For a project with the sample, and its training stories as the corpus `stories`.
[[nodiscard]] std::vector<GpuCheck> gpuChecks();
void timeGpu();

} // namespace epilogue::test
