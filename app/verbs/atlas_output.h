// An atlas on the command line.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

namespace epilogue {

void printAtlas(Project& project, const Run& run, bool json);

} // namespace epilogue
