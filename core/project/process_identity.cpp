#include "core/project/process_identity.h"

#include "core/base/tr.h"

#include <QFile>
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

QString identityOf(qint64 process) {
    return u"%1 %2 %3"_s.arg(QString::number(process), QString::fromLatin1(startTimeOf(process)),
                             QString::fromLatin1(QSysInfo::bootUniqueId()));
}

} // namespace

QString processIdentity() {
    return identityOf(QCoreApplication::applicationPid());
}

bool processIsAlive(const QString& identity) {
    return identityOf(identity.section(u' ', 0, 0).toLongLong()) == identity;
}

} // namespace epilogue
