#include "core/project/process_identity.h"

#include "core/base/tr.h"

#include <QFile>
#include <QSysInfo>

namespace epilogue {
namespace {

/// Empty if there is no such process, or only its remains.
QByteArray startTimeOf(qint64 process) {
    // Counted from the field after the program's name, which may itself hold spaces (proc_pid_stat(5)).
    constexpr int startTimeField = 19;
    QFile status(u"/proc/%1/stat"_s.arg(process));
    if (!status.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray line = status.readAll();
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    return fields.value(0) == "Z" ? QByteArray() : fields.value(startTimeField);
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
