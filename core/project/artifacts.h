// Stores what a run needs to score new text, such as weights and vocabularies, as named files.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <QMap>

#include <optional>

namespace epilogue {

using Artifacts = QMap<QString, QByteArray>;

/// Without a fold, they belong to all of the run's folds.
void saveArtifacts(Project& project, RunId run, std::optional<int> fold, const Artifacts& artifacts);
/// The fold's own and the shared ones.
[[nodiscard]] Artifacts loadArtifacts(Project& project, RunId run, int fold);

} // namespace epilogue
