// The command line's output: results on stdout, everything else on stderr.
#pragma once

#include "core/base/progress.h"

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace epilogue::console {

/// Makes a closed pipe or a limit on file sizes fail a write, where either would otherwise kill the program.
void surviveFailedWrites();

void print(const QString& line);
/// On one line.
void print(const QJsonObject& json);
/// Pads the columns. The first row is the header.
void printTable(const std::vector<QStringList>& rows);
/// Throws if anything printed could not be written, as on a full disk. A reader may leave early, as `head`
/// does.
void flush();

void warn(const QString& message);
void reportError(const QString& message);
/// Says how much of a GPU's memory the program has used, if any.
void noteGpuUse();

/// Is stopped by the first Ctrl+C, SIGTERM or hang-up once monitor() has been called. A second ends the
/// program.
[[nodiscard]] std::stop_token interruption();
/// Shows progress, and stops at an interruption.
[[nodiscard]] Monitor monitor();

} // namespace epilogue::console
