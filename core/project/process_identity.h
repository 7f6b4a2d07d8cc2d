// Tells whether the program that started a run is still there.
#pragma once

#include <QString>

namespace epilogue {

/// Names this process on this boot of this machine. A reused process id gives another name.
[[nodiscard]] QString processIdentity();
[[nodiscard]] bool processIsAlive(const QString& identity);

} // namespace epilogue
