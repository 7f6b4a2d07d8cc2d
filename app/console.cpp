#include "app/console.h"

#include "core/stats/wording.h"

#include <QJsonDocument>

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

void tell(const QString& message) {
    std::cerr << clearLine() << printable(message).toStdString() << '\n';
}

} // namespace

void print(const QString& line) {
    std::cerr << clearLine();
    std::cout << printable(line).toStdString() << '\n';
}

void print(const QJsonObject& json) {
    std::cerr << clearLine();
    std::cout << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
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
    if (!std::cout.flush()) {
        throw Error(Tr::tr("The output could not be written."));
    }
}

void warn(const QString& message) {
    tell(Tr::tr("note: %1").arg(message));
}

void reportError(const QString& message) {
    tell(Tr::tr("error: %1").arg(message));
}

Monitor monitor() {
    static_cast<void>(std::signal(SIGINT, noteInterruption));
    static_cast<void>(std::signal(SIGTERM, noteInterruption));
    const std::stop_source source;
    const bool terminal = onTerminal();
    return {.sink =
                [source, terminal, last = QString()](double fraction, const QString& activity) mutable {
                    if (interrupted) {
                        source.request_stop();
                    }
                    const QString line = percentText(fraction).rightJustified(6) + "  "_L1 + activity;
                    if (terminal) {
                        std::cerr << clearLine() << printable(line).toStdString();
                    } else if (std::exchange(last, activity) != activity) {
                        tell(line);
                    }
                },
            .stop = source.get_token()};
}

} // namespace epilogue::console
