#include "app/verbs/console.h"

#include "core/options/placement.h"
#include "core/stats/wording.h"

#include <QJsonDocument>

#include <thread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>

namespace epilogue::console {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): all that a signal handler can reach.
std::atomic_bool interrupted = false;

extern "C" void noteInterruption(int signal) {
    interrupted = true;
    static_cast<void>(std::signal(signal, SIG_DFL));
}

/// Text from files must not move the cursor or recolour the terminal.
QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n') {
            character = u' ';
        }
    }
    return text;
}

bool onTerminal() {
    return isatty(fileno(stderr)) != 0;
}

/// On a terminal, progress is one line that each later message overwrites.
const char* clearLine() {
    return onTerminal() ? "\r\033[K" : "";
}

/// The errno of the first write to stdout that failed, or 0.
int& outputFailure() {
    static int failure = 0;
    return failure;
}

void noteOutputFailure() {
    if (!std::cout && outputFailure() == 0) {
        outputFailure() = errno;
    }
}

void printLine(const std::string& line) {
    std::cerr << clearLine();
    std::cout << line << '\n' << std::flush;
    noteOutputFailure();
}

void tell(const QString& message) {
    std::cerr << clearLine() << printable(message).toStdString() << '\n';
}

} // namespace

void surviveFailedWrites() {
#ifdef Q_OS_UNIX
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

void print(const QString& line) {
    printLine(printable(line).toStdString());
}

void print(const QJsonObject& json) {
    printLine(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

void printTable(const std::vector<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column] + 2) : row[column];
        }
        print(line.replace(u'\n', u' '));
    }
}

void flush() {
    std::cout.flush();
    noteOutputFailure();
    if (!std::cout && outputFailure() != EPIPE) {
        throw Error(Tr::tr("The output could not be written: %1.").arg(qt_error_string(outputFailure())));
    }
}

void warn(const QString& message) {
    tell(Tr::tr("note: %1").arg(message));
}

void reportError(const QString& message) {
    tell(Tr::tr("error: %1").arg(message));
}

void noteGpuUse() {
    if (const qint64 bytes = peakGpuMemory(); bytes > 0) {
        warn(Tr::tr("This used up to %1 of GPU memory.").arg(sizeText(bytes)));
    }
}

std::stop_token interruption() {
    static const std::stop_source source;
    // A signal handler may not request a stop itself, and work that waits for a lock reports no progress.
    static const std::jthread watcher([](const std::stop_token& exiting) {
        while (!exiting.stop_requested() && !interrupted) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        if (interrupted) {
            std::stop_source(source).request_stop();
        }
    });
    return source.get_token();
}

Monitor monitor() {
    static_cast<void>(std::signal(SIGINT, noteInterruption));
    static_cast<void>(std::signal(SIGTERM, noteInterruption));
#ifdef Q_OS_UNIX
    if (std::signal(SIGHUP, noteInterruption) == SIG_IGN) { // As nohup asks.
        static_cast<void>(std::signal(SIGHUP, SIG_IGN));
    }
#endif
    const bool terminal = onTerminal();
    return {.sink =
                [terminal, last = std::make_shared<QString>()](double fraction, const QString& activity) {
                    const QString line = percentText(fraction).rightJustified(6) + "  "_L1 + activity;
                    if (terminal) {
                        std::cerr << clearLine() << printable(line).toStdString();
                    } else if (std::exchange(*last, activity) != activity) {
                        tell(line);
                    }
                },
            .stop = interruption()};
}

} // namespace epilogue::console
