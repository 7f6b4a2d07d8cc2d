// Brings stories into a project file: from users' files, or the sample that is built into the program.
#pragma once

#include "core/data/item_reader.h"
#include "core/project/datasets.h"

namespace epilogue {

struct Imported {
    Dataset dataset;
    QStringList warnings;
};

/// Throws if the project exists, and has a dataset of that name.
void requireFreeName(const QString& projectPath, const QString& name, const std::stop_token& stop);

/// Creates the project if it is absent, but only once the first rows have been read without error. The
/// dataset's `source` is the files' names unless it is given.
Imported importFiles(const QString& projectPath, const QStringList& files, const QString& name,
                     const ReadOptions& options = {}, const Monitor& monitor = {},
                     const QString& source = {});

/// Adds the datasets "sample-train" and "sample-test", both or neither.
std::vector<Dataset> addSampleDatasets(Project& project);
/// Adds those, the corpus "sample-stories", and "sample-plots-train" and "sample-plots-test", whose answers
/// only the plot can tell. All or none.
std::vector<Dataset> addWholeSample(Project& project);

} // namespace epilogue
