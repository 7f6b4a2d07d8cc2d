// Runs the program or a peer, and reads its output and its use of memory.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <vector>

namespace epilogue::test {

struct CommandResult {
    std::vector<QJsonObject> lines;
    double peakMegabytes = 0;
    QString messages;
};

/// Throws if it fails, unless it was asked to stop, which it is once `stopsNow` says so.
CommandResult runCommand(const QStringList& command, const QStringList& environment = {},
                         const std::function<bool()>& stopsNow = {});
/// With --json.
CommandResult runEpilogue(const QStringList& arguments, const QStringList& environment = {},
                          const std::function<bool()>& stopsNow = {});

/// What followed the flag on the benchmarks' own command line, or nothing.
[[nodiscard]] QStringList peerCommand(const char* flag = "--peer");

} // namespace epilogue::test
