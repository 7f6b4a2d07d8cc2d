// Atlases and clusterings in the report.
#include "core/atlas/atlas_wording.h"
#include "core/clusters/check_wording.h"
#include "core/clusters/results.h"
#include "core/report/report_writer.h"
#include "core/report/svg_canvas.h"
#include "core/runs/run_summary.h"
#include "core/stats/densest_member.h"
#include "core/stats/wording.h"

#include <QRectF>

namespace epilogue {
namespace {

constexpr int mostMappedStories = 3000;
constexpr double mapSide = 440;
constexpr double badgeRadius = 9;

/// Tol's scheme for colour-blind readers, as in the window.
QLatin1StringView themeInk(int number) {
    constexpr std::array inks{"#332288"_L1, "#cc6677"_L1, "#117733"_L1, "#5db4dd"_L1,
                              "#882255"_L1, "#cbb03f"_L1, "#44aa99"_L1, "#aa4499"_L1,
                              "#777711"_L1, "#ee7733"_L1, "#0077bb"_L1, "#333333"_L1};
    return inks.at(static_cast<std::size_t>(number - 1) % inks.size());
}

/// The index is a row of the stories. Both axes have one scale, and the second points up, as in the window.
std::vector<QPointF> placesOnMap(const AtlasStories& stories) {
    std::vector<QPointF> places;
    for (std::size_t index = 0; index + 1 < stories.map.values.size(); index += 2) {
        places.emplace_back(stories.map.values[index], -stories.map.values[index + 1]);
    }
    const auto [left, right] = std::ranges::minmax(places, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(places, {}, &QPointF::y);
    const QRectF extent(QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y()));
    const double span = std::max(extent.width(), extent.height());
    const double scale = span > 0 ? (mapSide - (2 * badgeRadius)) / span : 0;
    for (QPointF& place : places) {
        place = ((place - extent.center()) * scale) + QPointF(mapSide / 2, mapSide / 2);
    }
    return places;
}

void drawBadge(SvgCanvas& canvas, QPointF centre, int number) {
    canvas.dot(centre, badgeRadius, SvgCanvas::paper, themeInk(number));
    canvas.text(centre, QString::number(number), {.anchor = "middle", .bold = true});
}

QByteArray atlasMap(const Atlas& atlas, const AtlasStories& stories) {
    constexpr double keyLeft = mapSide + 40;
    constexpr double keyRow = 24;
    constexpr qsizetype longestTheme = 46;
    const std::vector<QPointF> places = placesOnMap(stories);
    const std::vector<int> themes = atlas.themesAt(0);
    SvgCanvas canvas(mapSide);
    const int drawn = std::min(stories.count(), mostMappedStories);
    const double radius = drawn > mostMappedStories / 3 ? 1.8 : 2.8;
    for (qint64 step = 0; step < drawn; ++step) {
        const auto row = static_cast<std::size_t>(step * stories.count() / drawn);
        canvas.dot(places.at(row), radius, themeInk(atlas.numberOf(stories.themes.at(row).front())));
    }
    double y = keyRow;
    for (const int theme : themes) {
        if (const std::vector<int> rows = stories.rowsIn(theme); !rows.empty()) {
            drawBadge(canvas, places.at(densestMember(stories.map.values, rows)), atlas.numberOf(theme));
        }
        if (y + badgeRadius < mapSide) { // The table below names them all.
            drawBadge(canvas, {keyLeft, y}, atlas.numberOf(theme));
            canvas.text({keyLeft + (2 * badgeRadius), y}, shortenedTo(longestTheme, atlas.nameOf(theme)), {});
        }
        y += keyRow;
    }
    return canvas.finish();
}

void writeAtlasMap(Document& document, const Atlas& atlas, const AtlasStories& stories,
                   const QString& dataset) {
    if (stories.count() == 0 || stories.map.values.size() != 2 * stories.positions.size()) {
        return;
    }
    QStringList caption{Tr::tr("The stories of “%1”, coloured by their coarsest theme. The axes have no "
                               "unit, and distances between groups mean little.")
                            .arg(dataset)};
    if (stories.count() > mostMappedStories) {
        caption += Tr::tr("%1 of the %2 stories are drawn.")
                       .arg(countText(mostMappedStories), countText(stories.count()));
    }
    // The verdict goes wherever the picture goes, since a map shows patches even in noise.
    caption += themesConclusion(atlas);
    document.addFigure({.svg = atlasMap(atlas, stories), .caption = caption.join(u' ')});
}

void writeAtlas(ReportWriter& writer, const Run& run) {
    const std::optional<Atlas> atlas = loadAtlas(*writer.project, run);
    if (!atlas) {
        return;
    }
    Document& document = writer.document;
    const QString dataset = writer.overview.datasetName(run.spec.train);
    const AtlasStories stories =
        loadAtlasStories(*writer.project, run.id, run.spec.train, *atlas).value_or(AtlasStories());
    document.addHeading(2, Tr::tr("Themes of %1: %2").arg(dataset, titleOf(run)));
    document.addParagraph((QStringList{themesConclusion(*atlas)} + run.notes).join(u' '));
    writeAtlasMap(document, *atlas, stories, dataset);
    document.addTable(themesTable(*atlas, 0), Tr::tr("The coarsest themes of “%1”.").arg(dataset));
    document.addHeading(3, Tr::tr("Checks"));
    document.addParagraph(checksConclusion(*atlas));
    document.addTable(atlasChecksTable(*atlas), Tr::tr("Checks of %1.").arg(titleOf(run)));
    if (const std::vector<ShapeSummary> shapes = summariseShapes(stories, stories.rowsIn(noTheme));
        !shapes.empty()) {
        document.addHeading(3, Tr::tr("Arcs"));
        document.addParagraph(shapesConclusion(shapes));
        document.addTable(shapesTable(shapes), Tr::tr("The emotional arcs of “%1”.").arg(dataset),
                          Tr::tr("▲ and ▼ mark a share that differs reliably from that of the same stories "
                                 "with their sentences shuffled."));
    }
}

void writeClusters(ReportWriter& writer, const Run& run) {
    constexpr qsizetype shownWords = 10;
    const std::optional<Clustering> clustering =
        run.kind == RunKind::Clustering ? loadClustering(*writer.project, run) : std::nullopt;
    if (!clustering) {
        return;
    }
    const std::map<int, ClusterNote> notes = loadClusterNotes(*writer.project, run.id);
    Table table{
        .header = {Tr::tr("Cluster"), Tr::tr("Stories"), Tr::tr("Distinctive words"), Tr::tr("Note")}};
    for (int cluster = 0; const ClusterCard& card : clustering->cards) {
        table.rows.push_back({clusterName(*clustering, notes, cluster), countText(card.size),
                              card.words.mid(0, shownWords).join(", "_L1),
                              notes.contains(cluster) ? notes.at(cluster).note : QString()});
        ++cluster;
    }
    Document& document = writer.document;
    const QString dataset = writer.overview.datasetName(run.spec.train);
    document.addHeading(2, Tr::tr("Clusters of %1: %2").arg(dataset, titleOf(run)));
    document.addParagraph(run.message);
    document.addTable(table, Tr::tr("The clusters of “%1”.").arg(dataset));
    if (const auto& checks = clustering->checks) {
        const std::vector<QStringList> rows = checkRows(clustering->cards, *checks);
        document.addHeading(3, Tr::tr("Checks"));
        document.addParagraph(checksConclusion(*checks));
        document.addTable({.header = rows.front(), .rows = {rows.begin() + 1, rows.end()}},
                          Tr::tr("Checks of %1.").arg(titleOf(run)));
    }
}

} // namespace

void writeAtlases(ReportWriter& writer) {
    for (const Run& run : writer.overview.runs) {
        if (writer.concerns(run)) {
            writeAtlas(writer, run);
            writeClusters(writer, run);
        }
    }
}

} // namespace epilogue
