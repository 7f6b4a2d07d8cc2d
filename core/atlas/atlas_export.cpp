#include "core/atlas/atlas_export.h"

#include "core/atlas/atlas_stories.h"
#include "core/base/files.h"
#include "core/clusters/assignment_export.h"
#include "core/data/tables/delimited.h"
#include "core/project/datasets.h"

namespace epilogue {

int exportAtlas(Project& project, const Run& run, DatasetId dataset, const QString& path) {
    requireCsvName(path);
    const std::optional<Atlas> atlas = loadAtlas(project, run);
    const std::optional<AtlasStories> stories =
        atlas ? loadAtlasStories(project, run.id, dataset, *atlas) : std::nullopt;
    if (!atlas || !stories) {
        throw Error(Tr::tr("Run %1 has not put this dataset into clusters.").arg(numberOf(run.id)));
    }
    std::map<int, QString> labelledArcs = loadArcs(project, dataset);
    QString text = delimitedLine(
        u"id cluster name arc x y level2 level3 shape name2 name3 firmness firmness2 firmness3"_s.split(u' '),
        u',');
    for (int row = 0; const Item& item : loadItems(project, dataset, stories->positions)) {
        const auto& [first, second, third] = stories->themes[row];
        const auto number = [](float value) { return QString::number(value, 'f', 5); };
        QStringList cells{item.id,
                          QString::number(atlas->numberOf(first)),
                          atlas->nameOf(first),
                          labelledArcs[stories->positions[row]],
                          number(stories->map.values[2L * row]),
                          number(stories->map.values[(2L * row) + 1]),
                          QString::number(atlas->numberOf(second)),
                          QString::number(atlas->numberOf(third)),
                          stories->arcs.empty() ? QString() : keyOf(stories->shapeAt(row)),
                          atlas->nameOf(second),
                          atlas->nameOf(third)};
        std::ranges::transform(stories->firmness[row++], std::back_inserter(cells), number);
        text += delimitedLine(cells, u',');
    }
    writeFile(path, forSpreadsheets(text));
    return stories->count();
}

} // namespace epilogue
