#include "tests/benchmarks/command.h"

#include "core/base/error.h"
#include "tests/support/fixtures.h"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace epilogue::test {
namespace {

double peakMegabytesOf(qint64 process) {
    static const QRegularExpression peak(uR"(VmHWM:\s*(\d+))"_s);
    QFile status(u"/proc/%1/status"_s.arg(process));
    return status.open(QIODevice::ReadOnly)
               ? peak.match(QString::fromLatin1(status.readAll())).captured(1).toDouble() * 1024 / 1e6
               : 0;
}

} // namespace

CommandResult runCommand(const QStringList& command, const QStringList& environment,
                         const std::function<bool()>& stopsNow) {
    constexpr int millisecondsBetweenLooks = 25;
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + environment);
    process.start(command.front(), command.mid(1));
    CommandResult result;
    bool stopped = false;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(millisecondsBetweenLooks)) {
        result.peakMegabytes = std::max(result.peakMegabytes, peakMegabytesOf(process.processId()));
        if (stopsNow && !stopped && stopsNow()) {
            stopped = true;
            process.terminate();
        }
    }
    result.messages = QString::fromUtf8(process.readAllStandardError());
    if (process.error() != QProcess::Timedout && process.error() != QProcess::UnknownError) {
        throw Error(u"%1: %2. %3"_s.arg(command.join(u' '), process.errorString(), result.messages));
    }
    if (process.exitCode() != 0 && !stopped) {
        throw Error(u"%1 failed: %2"_s.arg(command.join(u' '), result.messages));
    }
    while (process.canReadLine()) {
        result.lines.push_back(QJsonDocument::fromJson(process.readLine()).object());
    }
    return result;
}

CommandResult runEpilogue(const QStringList& arguments, const QStringList& environment,
                          const std::function<bool()>& stopsNow) {
    return runCommand(QStringList{QString::fromUtf8(EPILOGUE_PROGRAM)} + arguments + QStringList{u"--json"_s},
                      environment, stopsNow);
}

QStringList peerCommand(const char* flag) {
    const QStringList arguments = QCoreApplication::arguments();
    const qsizetype place = arguments.indexOf(QLatin1StringView(flag));
    return place < 0 ? QStringList() : QProcess::splitCommand(arguments.value(place + 1));
}

} // namespace epilogue::test
