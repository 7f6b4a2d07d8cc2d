#include "tests/benchmarks/gpu_trial.h"

#include "core/project/sqlite.h"

#include <QFile>
#include <QJsonArray>

#include <cmath>
#include <format>
#include <numeric>

namespace epilogue::test {
namespace {

QStringList environmentOf(Side side) {
    // Several checks share the cores, so no thread may spin.
    return side == Side::Cpu ? QStringList{u"CUDA_VISIBLE_DEVICES=-1"_s, u"OMP_WAIT_POLICY=passive"_s}
                             : QStringList();
}

double deviationOf(const Figures& figures) {
    const double mean = std::reduce(figures.begin(), figures.end()) / static_cast<double>(figures.size());
    double squares = 0;
    for (const double figure : figures) {
        squares += (figure - mean) * (figure - mean);
    }
    return std::sqrt(squares / static_cast<double>(figures.size()));
}

} // namespace

QString gpuDevice() {
    return qEnvironmentVariable("EPILOGUE_DEVICE", u"cuda:0"_s);
}

GpuTrial::GpuTrial(const QString& project) {
    QFile::copy(project, pathOf(Side::Cpu));
    QFile::copy(project, pathOf(Side::Gpu));
}

QString GpuTrial::pathOf(Side side) const {
    return m_folder.path(side == Side::Cpu ? "cpu.epilogue" : "gpu.epilogue");
}

QStringList GpuTrial::argumentsFor(Side side, const QString& command) const {
    QStringList arguments = command.split(u' ', Qt::SkipEmptyParts);
    arguments.replaceInStrings(u"DEVICE"_s, side == Side::Cpu ? u"cpu"_s : gpuDevice());
    arguments.insert(1, pathOf(side));
    return arguments;
}

CommandResult GpuTrial::run(Side side, const QString& command, const std::function<bool()>& stopsNow) {
    CommandResult result = runEpilogue(argumentsFor(side, command), environmentOf(side), stopsNow);
    if (result.messages.contains("of GPU memory"_L1) != (side == Side::Gpu)) {
        fail(u"`%1` ran on the wrong device."_s.arg(command.section(u' ', 0, 0)));
    }
    return result;
}

CommandResult GpuTrial::read(Side side, const QString& command) {
    return runEpilogue(argumentsFor(side, command), environmentOf(side));
}

void GpuTrial::copyFrom(Side side) const {
    const Side other = side == Side::Cpu ? Side::Gpu : Side::Cpu;
    open(side).saveCopy(pathOf(other));
    // No verb moves a run, which scores on its own device where the machine has that.
    open(other).database().run("UPDATE runs SET device = ?", {gpuDevice()});
}

void GpuTrial::expectClose(const char* what, const Figures& actual, const Figures& expected, double limit) {
    if (actual.size() != expected.size() || expected.size() < 2) {
        fail(u"%1: %2 figures against %3."_s.arg(QString::fromUtf8(what))
                 .arg(actual.size())
                 .arg(expected.size()));
        return;
    }
    const double deviation = deviationOf(expected);
    double largest = 0;
    for (std::size_t index = 0; index < actual.size() && !std::isnan(largest); ++index) {
        largest = std::max(std::abs(actual[index] - expected[index]) / deviation, largest);
    }
    const bool close = largest <= limit;
    m_passed &= close;
    m_report += std::format("  {:<44} {:8.1e}  at most {:.0e}, over {} figures{}\n", what, largest, limit,
                            actual.size(), close ? "" : "   DIFFERS");
}

void GpuTrial::expectAtLeast(const char* what, double figure, double limit) {
    const bool enough = figure >= limit;
    m_passed &= enough;
    m_report +=
        std::format("  {:<44} {:8.3f}  at least {}{}\n", what, figure, limit, enough ? "" : "   DIFFERS");
}

void GpuTrial::fail(const QString& reason) {
    m_passed = false;
    m_report += "  FAILED: " + reason.toStdString() + '\n';
}

Figures figuresIn(const CommandResult& result, const QStringList& keys) {
    Figures figures;
    std::vector<std::pair<QJsonValue, bool>> pending;
    pending.reserve(result.lines.size());
    for (const QJsonObject& line : result.lines) {
        pending.emplace_back(line, false);
    }
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const auto [value, wanted] = pending[next];
        if (wanted && value.isDouble()) {
            figures.push_back(value.toDouble());
        }
        for (const QJsonValue element : value.toArray()) {
            pending.emplace_back(element, wanted);
        }
        for (const QJsonObject object = value.toObject(); const QString& key : object.keys()) {
            pending.emplace_back(object[key], wanted || keys.contains(key));
        }
    }
    return figures;
}

} // namespace epilogue::test
