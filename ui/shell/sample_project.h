// The project that a new user starts in.
#pragma once

#include "core/project/project.h"

namespace epilogue {

class Workspace;

/// Creates it if it is absent, and adds the whole sample if it is empty.
[[nodiscard]] Project openSampleProject(const QString& path);

/// Starts an atlas and a model that reads the plot, so that every page soon has something real to show. Does
/// nothing in a project that has runs.
void startSampleRuns(Workspace& workspace);

} // namespace epilogue
