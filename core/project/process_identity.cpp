#include "core/project/process_identity.h"

#include "core/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QSysInfo>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <libproc.h>
#endif

namespace epilogue {
namespace {

/// Empty if there is no such process, or only its remains.
QByteArray startTimeOf(qint64 process) {
#ifdef Q_OS_WIN
    const std::unique_ptr<void, decltype(&CloseHandle)> handle(
        OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(process)), &CloseHandle);
    DWORD code = 0;
    FILETIME start{};
    FILETIME unused{};
    const bool alive = handle && GetExitCodeProcess(handle.get(), &code) && code == STILL_ACTIVE &&
                       GetProcessTimes(handle.get(), &start, &unused, &unused, &unused);
    return alive ? QByteArray::number((quint64{start.dwHighDateTime} << 32U) | start.dwLowDateTime)
                 : QByteArray();
#elif defined(Q_OS_MACOS)
    proc_bsdinfo info{};
    const bool alive = proc_pidinfo(static_cast<int>(process), PROC_PIDTBSDINFO, 0, &info, sizeof info) > 0;
    return alive ? QByteArray::number(info.pbi_start_tvsec) : QByteArray();
#else
    // Counted from the field after the program's name, which may itself hold spaces (proc_pid_stat(5)).
    constexpr int startTimeField = 19;
    QFile status(u"/proc/%1/stat"_s.arg(process));
    if (!status.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray line = status.readAll();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    return fields.value(0) == "Z" ? QByteArray() : fields.value(startTimeField);
#endif
}

/// An identity's words. One that was stored in format 6 or earlier has only the first three.
enum Word : std::uint8_t { Process, StartTime, Boot, Container, MachineId, MachineName };

QStringList wordsFor(qint64 process) {
    return {QString::number(process),
            QString::fromLatin1(startTimeOf(process)),
            QString::fromLatin1(QSysInfo::bootUniqueId()),
            QFileInfo(u"/proc/self/ns/pid"_s).readSymLink(),
            QString::fromLatin1(QSysInfo::machineUniqueId()),
            QSysInfo::machineHostName().replace(u' ', u'-')};
}

} // namespace

QString processIdentity() {
    return wordsFor(QCoreApplication::applicationPid()).join(u' ');
}

QString identityOnMachine(const QString& name) {
    return "0 - - - - "_L1 + name;
}

ProcessState stateOfProcess(const QString& identity) {
    const QStringList theirs = identity.split(u' ');
    const QStringList here = wordsFor(theirs.front().toLongLong());
    const auto same = [&](Word word) { return theirs.value(word) == here[word]; };
    if (same(Boot) && (same(Container) || theirs.size() <= Container)) {
        return same(StartTime) ? ProcessState::Alive : ProcessState::Gone;
    }
    // A cluster's nodes often share a machine id, and two laptops a name.
    const bool rebooted = !same(Boot) && same(MachineId) && same(MachineName);
    return rebooted || identity.isEmpty() ? ProcessState::Gone : ProcessState::Elsewhere;
}

QString machineOfProcess(const QString& identity) {
    return identity.split(u' ').value(MachineName, Tr::tr("another machine"));
}

} // namespace epilogue
