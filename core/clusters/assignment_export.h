// Writes a clustering of a dataset as CSV.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

namespace epilogue {

void requireCsvName(const QString& path);

/// A CSV row for each story: its cluster, arc, place on the map and memberships. Returns how many.
int exportAssignments(Project& project, const Run& run, DatasetId dataset, const QString& path);

} // namespace epilogue
