#include "app/verbs/atlas_output.h"

#include "app/verbs/run_verb.h"
#include "core/atlas/atlas_wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonArray themeLevelsJson(const Atlas& atlas) {
    QJsonArray levels;
    for (int level = 0; level < themeLevels && !atlas.themes.empty(); ++level) {
        QJsonArray themes;
        for (const int index : atlas.themesAt(level)) {
            const Theme& theme = atlas.themes[index];
            themes.append(
                QJsonObject{{u"number"_s, atlas.numberOf(index)},
                            {u"name"_s, atlas.nameOf(index)},
                            {u"note"_s, atlas.noteOf(index).note},
                            {u"size"_s, theme.size},
                            {u"parent"_s, theme.parent == noTheme ? QJsonValue()
                                                                  : QJsonValue(atlas.numberOf(theme.parent))},
                            {u"stability"_s, theme.stability},
                            {u"words"_s, QJsonArray::fromStringList(theme.phrases)}});
        }
        levels.append(themes);
    }
    return levels;
}

QJsonArray shapesJson(std::span<const ShapeSummary> shapes) {
    QJsonArray arcs;
    for (const ShapeSummary& shape : shapes) {
        arcs.append(QJsonObject{{u"name"_s, keyOf(shape.shape)},
                                {u"size"_s, static_cast<int>(shape.rows.size())},
                                {u"share"_s, shape.share},
                                {u"shuffled_share"_s, shape.shuffledShare},
                                {u"differs"_s, shape.verdict != 0}});
    }
    return arcs;
}

} // namespace

void printAtlas(Project& project, const Run& run, bool json) {
    const Atlas atlas = loadAtlas(project, run).value_or(Atlas());
    const AtlasStories stories =
        loadAtlasStories(project, run.id, run.spec.train, atlas).value_or(AtlasStories());
    const std::vector<ShapeSummary> shapes = summariseShapes(stories, stories.rowsIn(noTheme));
    if (json) {
        QJsonObject object = runJson(run, readOverview(project), project.path());
        object.insert(u"levels"_s, themeLevelsJson(atlas));
        object.insert(u"arcs"_s, shapesJson(shapes));
        object.insert(u"checks"_s, atlas.noiseStability ? QJsonValue(atlas.checksJson()) : QJsonValue());
        console::print(object);
        return;
    }
    printRunSummary(project, run);
    const auto printPart = [](const QString& conclusion, const Table& table) {
        console::print(QString());
        console::print(conclusion);
        console::printTable(table.allRows());
    };
    if (!atlas.themes.empty()) {
        printPart(themesConclusion(atlas), themesTable(atlas, 0));
        printPart(checksConclusion(atlas), atlasChecksTable(atlas));
    }
    if (!shapes.empty()) {
        printPart(shapesConclusion(shapes), shapesTable(shapes));
    }
}

} // namespace epilogue
