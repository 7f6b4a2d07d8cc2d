// Reads the command line and runs what it asks for.
#pragma once

#include "app/verb.h"

#include <functional>
#include <span>

namespace epilogue {

/// Runs a verb or, if none is named, calls `openWindow` with the project's path, which may be empty.
int runCommandLine(std::span<char*> arguments, const std::function<int(const QString&)>& openWindow);

} // namespace epilogue
