#include "core/project/clusterings.h"

#include "core/project/names.h"
#include "core/project/sqlite.h"

namespace epilogue {

void saveClusterResult(Project& project, RunId run, DatasetId dataset, const QByteArray& bytes) {
    project.database().run("INSERT OR REPLACE INTO cluster_results (run, dataset, bytes) VALUES (?, ?, ?)",
                           {run, dataset, bytes});
}

std::optional<QByteArray> loadClusterResult(Project& project, RunId run, DatasetId dataset) {
    sql::Statement row = project.database().query(
        "SELECT bytes FROM cluster_results WHERE run = ? AND dataset = ?", {run, dataset});
    return row.next() ? std::optional(row.blob(0)) : std::nullopt;
}

std::int64_t clusterResultsVersion(Project& project, RunId run) {
    return project.database().number("SELECT coalesce(max(key), 0) FROM cluster_results WHERE run = ?",
                                     {run});
}

void saveClusterNote(Project& project, RunId run, int cluster, const ClusterNote& note) {
    project.database().run(
        "INSERT OR REPLACE INTO cluster_notes VALUES (?, ?, coalesce(?, ''), coalesce(?, ''))",
        {run, cluster, note.name.simplified(), note.note});
}

std::map<int, ClusterNote> loadClusterNotes(Project& project, RunId run) {
    std::map<int, ClusterNote> notes;
    for (sql::Statement row =
             project.database().query("SELECT cluster, name, note FROM cluster_notes WHERE run = ?", {run});
         row.next();) {
        notes[row.whole(0)] = {.name = row.text(1), .note = row.text(2)};
    }
    return notes;
}

void saveArc(Project& project, ItemRef story, const QString& arc) {
    if (arc.trimmed().isEmpty()) {
        project.database().run("DELETE FROM arcs WHERE dataset = ? AND position = ?",
                               {story.dataset, story.position});
    } else {
        project.database().run("INSERT OR REPLACE INTO arcs VALUES (?, ?, ?)",
                               {story.dataset, story.position, tidyName(arc)});
    }
}

std::map<int, QString> loadArcs(Project& project, DatasetId dataset) {
    std::map<int, QString> arcs;
    for (sql::Statement row =
             project.database().query("SELECT position, arc FROM arcs WHERE dataset = ?", {dataset});
         row.next();) {
        arcs[row.whole(0)] = row.text(1);
    }
    return arcs;
}

} // namespace epilogue
