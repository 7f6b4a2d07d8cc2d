// Stores what a clustering found, and what users write about its clusters and stories.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

#include <map>
#include <optional>

namespace epilogue {

/// Where a clustering puts a dataset's stories. It outlives the run's weights, and replaces an earlier one.
void saveClusterResult(Project& project, RunId run, DatasetId dataset, const QByteArray& bytes);
[[nodiscard]] std::optional<QByteArray> loadClusterResult(Project& project, RunId run, DatasetId dataset);
/// Changes whenever one of the run's results does. 0 while it has none.
[[nodiscard]] std::int64_t clusterResultsVersion(Project& project, RunId run);

struct ClusterNote {
    QString name; ///< Empty until a user gives one.
    QString note;

    bool operator==(const ClusterNote&) const = default;
};

void saveClusterNote(Project& project, RunId run, int cluster, const ClusterNote& note);
[[nodiscard]] std::map<int, ClusterNote> loadClusterNotes(Project& project, RunId run);

/// An empty arc removes the story's label.
void saveArc(Project& project, ItemRef story, const QString& arc);
/// By position.
[[nodiscard]] std::map<int, QString> loadArcs(Project& project, DatasetId dataset);

} // namespace epilogue
