// Runs the program or a peer, and reads its output and its use of memory.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace epilogue::test {

struct CommandResult {
    std::vector<QJsonObject> lines;
    double peakMegabytes = 0;
};

/// Throws if it fails.
CommandResult runCommand(const QStringList& command, const QStringList& environment = {});
/// With --json.
CommandResult runEpilogue(const QStringList& arguments);

/// What followed --peer on the benchmarks' own command line, or nothing.
[[nodiscard]] QStringList peerCommand();

} // namespace epilogue::test
