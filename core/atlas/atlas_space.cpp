#include "core/atlas/atlas_space.h"

#include "core/atlas/story_arcs.h"
#include "core/atlas/theme_tree.h"
#include "core/base/indices.h"
#include "core/clusters/umap.h"
#include "core/features/masking.h"
#include "core/features/whole_stories.h"
#include "core/ml/cpu.h"
#include "core/ml/neighbours.h"
#include "core/pretrained/safetensors.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView atlasSpaceFile("space.safetensors");
constexpr QLatin1StringView themeMeansFile("themes.safetensors");

std::vector<ByLevel<float>> firmnessAmong(const AtlasStories& mapped, const AtlasStories& placed,
                                          const Monitor& monitor) {
    constexpr int voters = 15;
    const ml::Neighbours nearest = ml::nearestNeighbours(placed.components, mapped.components, voters, {},
                                                         [&](double done) { monitor.report(done); });
    std::vector<ByLevel<float>> firmness(placed.count());
    for (std::size_t index = 0; index < nearest.rows.size(); ++index) {
        const std::size_t row = index / nearest.count;
        for (int level = 0; level < themeLevels; ++level) {
            const bool agrees = mapped.themes[nearest.rows[index]].at(level) == placed.themes[row].at(level);
            firmness[row].at(level) += agrees ? 1 / static_cast<float>(nearest.count) : 0;
        }
    }
    return firmness;
}

} // namespace

Artifacts fitAtlasFeatures(const AtlasOptions& options, const QStringList& texts, const Monitor& monitor) {
    const FeatureKind& kind = featureKindOf(options.features);
    if (kind.readsWholeStories) {
        return {};
    }
    std::vector<Item> stories;
    std::ranges::transform(texts, std::back_inserter(stories),
                           [](const QString& text) { return Item{.endings = {text}}; });
    return kind.fit(options.features, {.corpus = stories}, monitor);
}

ml::Array atlasVectors(Project& project, const Run& run, const Artifacts& fitted, DatasetId dataset,
                       std::span<const int> positions, const Monitor& monitor) {
    const FeatureOptions features = decodeOptions<AtlasOptions>(run.spec.options).features;
    if (const FeatureKind& kind = featureKindOf(features); !kind.readsWholeStories) {
        const std::vector<QString> texts =
            selected(themeTexts(loadItems(project, dataset), features.masked, monitor), positions);
        return kind.load(features, fitted, {})({texts.begin(), texts.end()}, monitor);
    }
    const VectorKey key =
        encodeWholeStories(project, dataset, {.encoder = sourceOf(features), .masked = features.masked},
                           monitor, features.encodingOn(computeOf(run.spec)));
    return loadWholeStories(project, key, positions);
}

void saveAtlasSpace(Project& project, RunId run, Artifacts fitted, const StorySpace& space,
                    const ml::Array& themeMeans) {
    fitted.insert(atlasSpaceFile, toSafetensors(space.weights()));
    fitted.insert(themeMeansFile, toSafetensors({{"means", themeMeans}}));
    saveArtifacts(project, run, std::nullopt, fitted);
}

void placeInAtlas(Project& project, RunId run, DatasetId dataset, const Monitor& monitor) {
    const Run stored = runWithId(project, run);
    const std::optional<Atlas> atlas = loadAtlas(project, stored);
    const std::optional<AtlasStories> mapped =
        atlas ? loadAtlasStories(project, run, stored.spec.train, *atlas) : std::nullopt;
    const Artifacts artifacts = loadArtifacts(project, run, 0);
    if (!atlas || !mapped || !atlas->mappedByUmap) {
        throw Error(Tr::tr("Run %1 has no finished map to place stories on.").arg(numberOf(run)));
    }
    if (!artifacts.contains(themeMeansFile)) {
        throw Error(Tr::tr("The weights of run %1 were dropped, so it cannot place other stories.")
                        .arg(numberOf(run)));
    }
    const auto options = decodeOptions<AtlasOptions>(stored.spec.options);
    const ml::Compute compute = computeOf(stored.spec);
    const ml::DeviceScope scope(compute.device);
    ml::useThreads(options.protocol.threadCount());
    const std::vector<Item> items = loadItems(project, dataset);
    AtlasStories placed{.positions = allIndices(items.size())};
    const ml::Array vectors =
        atlasVectors(project, stored, artifacts, dataset, placed.positions, monitor.part(0, 0.7));
    placed.components = directionsIn(StorySpace(fromSafetensors(artifacts[atlasSpaceFile])), vectors,
                                     static_cast<int>(mapped->components.shape.back()));
    placed.themes = nearestThemes(vectors, *atlas, fromSafetensors(artifacts[themeMeansFile])["means"]);
    placed.firmness = firmnessAmong(*mapped, placed, monitor.part(0.7, 0.8, Tr::tr("Placing stories")));
    placed.map = addToMap(placed.components, mapped->components, mapped->map);
    placed.arcs = arcsOfStories(project, dataset, items, options.sentiment, compute, monitor.part(0.8, 1));
    saveAtlasStories(project, run, dataset, placed);
    if (!areEnglish(items) &&
        areEnglish(loadItems(project, stored.spec.train, Random(1).sample(mapped->positions, 300)))) {
        addRunNote(project, run,
                   Tr::tr("“%1” does not seem to be English, so its themes and arcs here mean little.")
                       .arg(datasetWithId(project, dataset).name));
    }
}

} // namespace epilogue
