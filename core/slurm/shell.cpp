#include "core/slurm/shell.h"

#include "core/base/files.h"
#include "core/options/options.h"
#include "core/project/slurm_jobs.h"
#include "core/text/shell_words.h"

#include <QProcess>

namespace epilogue {
namespace {

/// The script travels as the first line of the input, so that no login shell, whatever its kind, parses
/// users' text.
constexpr QLatin1StringView scriptReader(R"(IFS= read -r script && eval "$script")");
constexpr const char* outputMark = "-- epilogue --\n";
constexpr int sshFailed = 255;
constexpr qint64 pieceBytes = 1 << 20;

void startShell(QProcess& process, const QString& host) {
    if (host.isEmpty()) {
        process.start(u"sh"_s, {u"-c"_s, scriptReader});
        return;
    }
    QStringList arguments{u"-T"_s};
    for (const char* option : {"BatchMode=yes", "ClearAllForwardings=yes", "ConnectTimeout=15",
                               "ServerAliveInterval=10", "ServerAliveCountMax=3"}) {
        arguments += {u"-o"_s, QString::fromLatin1(option)};
    }
    // A login shell has the PATH that the user knows, with Slurm and their own programs on it.
    process.start(u"ssh"_s, arguments + QStringList{u"--"_s, host, "sh -lc '"_L1 + scriptReader + u'\''});
}

QString lastErrorLines(const QByteArray& errors) {
    constexpr int mostLines = 4;
    const QStringList lines =
        QString::fromUtf8(errors).section(QLatin1StringView(outputMark), -1).trimmed().split(u'\n');
    return lines.mid(std::max<qsizetype>(lines.size() - mostLines, 0)).join(u' ').simplified();
}

ConnectionError connectionErrorOf(const QString& host, const QString& said) {
    const bool refused = said.contains("Permission denied"_L1) ||
                         said.contains("Host key verification failed"_L1) ||
                         said.contains("authentication failures"_L1);
    return {refused ? Tr::tr("ssh cannot log in to %1 without asking: %2 Epilogue never asks for a password. "
                             "Log in once in a terminal, "
                             "and use a key or a shared connection (ControlMaster).")
                          .arg(host, said)
                    : Tr::tr("The connection to %1 failed. %2").arg(host, said).trimmed(),
            refused};
}

} // namespace

void requireHostName(const QString& host) {
    static const QRegularExpression destination(uR"(\A(\w[\w.@:/%\[\]-]*)?\z)"_s);
    if (!host.contains(destination)) {
        throw OptionError(Tr::tr("“%1” is no host. Give it as ssh takes it: NAME or USER@NAME.").arg(host));
    }
}

QString pathWord(const QString& path) {
    if (path.startsWith("~/"_L1)) {
        return R"("$HOME"/)"_L1 + shellWord(path.mid(2));
    }
    return shellWord(path.startsWith(u'-') ? "./"_L1 + path : path);
}

QString forgettingErrors() {
    return "echo %1 >&2"_L1.arg(shellWord(QString::fromLatin1(outputMark).trimmed()));
}

Shell::Shell(QString host, std::stop_token stop) : m_host(std::move(host)), m_stop(std::move(stop)) {
    requireHostName(m_host);
}

ShellResult Shell::run(const QString& script, QIODevice* input, QFileDevice* output) const {
    if (script.contains(u'\n') || script.contains(QChar::Null)) {
        throw Error(Tr::tr("A path or an option for Slurm cannot hold a line break."));
    }
    QProcess process;
    const auto ending = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    startShell(process, m_host);
    if (!process.waitForStarted()) {
        throw Error(Tr::tr("%1 could not be started: %2.").arg(process.program(), process.errorString()));
    }
    process.write(("{ %1; } 2>&1; %1; cd; "_L1.arg(forgettingErrors()) + script + u'\n').toUtf8());

    ShellResult result;
    bool marked = false;
    for (bool running = true; running;) {
        if (input == nullptr || input->atEnd()) {
            process.closeWriteChannel();
        } else if (process.bytesToWrite() < pieceBytes) {
            process.write(input->read(pieceBytes));
        }
        constexpr int milliseconds = 50;
        if (process.bytesToWrite() > 0) {
            process.waitForBytesWritten(milliseconds);
        } else if (!process.waitForReadyRead(milliseconds)) {
            process.waitForFinished(1);
        }
        throwIfStopped(m_stop);
        running = process.state() != QProcess::NotRunning;
        result.output += process.readAllStandardOutput();
        if (const qsizetype place = marked ? -1 : result.output.indexOf(outputMark); place >= 0) {
            result.output.remove(0, place + static_cast<qsizetype>(qstrlen(outputMark)));
            marked = true;
        }
        if (marked && output != nullptr) {
            writeAll(*output, result.output);
            result.output.clear();
        }
    }
    result.status = process.exitCode();
    result.errors = lastErrorLines(process.readAllStandardError());
    if (!marked || process.exitStatus() != QProcess::NormalExit ||
        (!m_host.isEmpty() && result.status == sshFailed)) {
        throw connectionErrorOf(placeName(m_host), result.errors);
    }
    return result;
}

QByteArray Shell::require(const QString& script, const QString& failure, QIODevice* input,
                          QFileDevice* output) const {
    const ShellResult result = run(script, input, output);
    if (result.status != 0) {
        throw Error((failure + u' ' + result.errors).trimmed());
    }
    return result.output;
}

} // namespace epilogue
