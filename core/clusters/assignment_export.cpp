#include "core/clusters/assignment_export.h"

#include "core/base/files.h"
#include "core/clusters/results.h"
#include "core/data/tables/delimited.h"
#include "core/features/matrix.h"
#include "core/project/datasets.h"

namespace epilogue {

void requireCsvName(const QString& path) {
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("Assignments are exported as CSV, so the name %1 must end in .csv.").arg(path));
    }
}

int exportAssignments(Project& project, const Run& run, DatasetId dataset, const QString& path) {
    requireCsvName(path);
    const std::optional<Clustering> clustering = loadClustering(project, run);
    const std::optional<PlacedStories> placed = loadPlacedStories(project, run.id, dataset);
    if (!clustering || !placed) {
        throw Error(Tr::tr("Run %1 has not put this dataset into clusters.").arg(numberOf(run.id)));
    }
    const std::map<int, ClusterNote> notes = loadClusterNotes(project, run.id);
    std::map<int, QString> arcs = loadArcs(project, dataset);
    QStringList header = u"id cluster name arc x y"_s.split(u' ');
    for (int cluster = 1; cluster <= placed->clusters(); ++cluster) {
        header.append(u"q%1"_s.arg(cluster));
    }
    QString text = delimitedLine(header, u',');
    for (int story = 0; const Item& item : loadItems(project, dataset)) {
        const int cluster = placed->clusterOf(story);
        QStringList cells{item.id, QString::number(cluster + 1), clusterName(*clustering, notes, cluster),
                          arcs[story]};
        const auto number = [](float value) { return QString::number(value, 'f', 5); };
        std::ranges::transform(columnsOf(placed->map).col(story), std::back_inserter(cells), number);
        std::ranges::transform(placed->membershipsOf(story++), std::back_inserter(cells), number);
        text += delimitedLine(cells, u',');
    }
    writeFile(path, forSpreadsheets(text));
    return placed->count();
}

} // namespace epilogue
