// Writes a dataset as a folder that is ready to publish.
#pragma once

#include "core/base/progress.h"
#include "core/project/datasets.h"

namespace epilogue {

struct Release {
    QStringList files; ///< Within the folder.
    QString task;      ///< Its name in lm-evaluation-harness. Empty if no item has an answer.
};

/// The folder must be new or empty. It appears whole or not at all.
Release releaseDataset(Project& project, DatasetId dataset, const QString& folder,
                       const Monitor& monitor = {});

} // namespace epilogue
