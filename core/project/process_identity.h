// Tells whether the program that started a run is still there.
#pragma once

#include <QString>

namespace epilogue {

/// Names this process on this boot of this machine. A reused process id gives another name.
[[nodiscard]] QString processIdentity();
/// Stands for some process on another machine, which is always Elsewhere.
[[nodiscard]] QString identityOnMachine(const QString& name);
enum class ProcessState : std::uint8_t {
    Alive,
    Gone,
    Elsewhere, ///< On another machine or in another container, where it cannot be seen.
};
[[nodiscard]] ProcessState stateOfProcess(const QString& identity);
/// The name of the process's machine, for a message.
[[nodiscard]] QString machineOfProcess(const QString& identity);

} // namespace epilogue
