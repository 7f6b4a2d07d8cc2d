// Brings stories into a project file: from users' files, or the sample that is built into the program.
#pragma once

#include "core/data/item_reader.h"
#include "core/project/datasets.h"

namespace epilogue {

struct Imported {
    Dataset dataset;
    QStringList warnings;
};

/// Creates the project if it is absent, but only once the first rows have been read without error.
Imported importFiles(const QString& projectPath, const QStringList& files, const QString& name,
                     const ReadOptions& options = {}, const Monitor& monitor = {});

/// Adds the datasets "sample-train" and "sample-test", both or neither.
std::vector<Dataset> addSampleDatasets(Project& project);

} // namespace epilogue
