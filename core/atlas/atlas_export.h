// Writes where a dataset's stories lie in an atlas as CSV.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

namespace epilogue {

/// A row for each story. Returns how many.
int exportAtlas(Project& project, const Run& run, DatasetId dataset, const QString& path);

} // namespace epilogue
