#include "core/atlas/atlas_stories.h"

#include "core/base/indices.h"
#include "core/features/matrix.h"
#include "core/pretrained/safetensors.h"
#include "core/project/datasets.h"

namespace epilogue {
namespace {

void appendRow(ml::Array& array, const auto& row) {
    array.shape = {array.shape.empty() ? 1 : array.shape.front() + 1, std::ssize(row)};
    std::ranges::transform(row, std::back_inserter(array.values),
                           [](auto value) { return static_cast<float>(value); });
}

void requireWhole(bool condition) {
    if (!condition) {
        throw Error(Tr::tr("The stored clusters are damaged."));
    }
}

/// Row::value_type must hold every value of the array that is finite and below `limit`.
template <class Row>
std::vector<Row> rowsOf(const ml::Array& array, float least, float limit) {
    constexpr std::size_t width = std::tuple_size_v<Row>;
    requireWhole(
        std::ranges::all_of(array.values, [&](float value) { return value >= least && value < limit; }));
    std::vector<Row> rows(array.values.size() / width);
    for (std::size_t index = 0; index < rows.size() * width; ++index) {
        rows[index / width][index % width] = static_cast<Row::value_type>(array.values[index]);
    }
    return rows;
}

std::vector<StoryArc> arcsIn(ml::Weights& arrays) {
    const auto own = rowsOf<Arc>(arrays["arcs"], -2, 2);
    const auto shuffled = rowsOf<ShapeShares>(arrays["shuffled"], 0, 2);
    const auto endings = rowsOf<Arc>(arrays["ending_arcs"], -2, 2);
    const auto owners = rowsOf<std::array<int, 1>>(arrays["ending_rows"], 0, static_cast<float>(own.size()));
    requireWhole(shuffled.size() == own.size() && owners.size() == endings.size());
    std::vector<StoryArc> arcs(own.size());
    std::ranges::transform(own, shuffled, arcs.begin(), [](const Arc& arc, const ShapeShares& shares) {
        return StoryArc{.arc = arc, .shuffled = shares};
    });
    for (std::size_t index = 0; index < owners.size(); ++index) {
        arcs[owners[index].front()].byEnding.push_back(endings[index]);
    }
    return arcs;
}

} // namespace

std::optional<int> AtlasStories::rowOf(int position) const {
    const auto found = std::ranges::lower_bound(positions, position);
    return found != positions.end() && *found == position
               ? std::optional(static_cast<int>(found - positions.begin()))
               : std::nullopt;
}

std::vector<int> AtlasStories::labelsAt(int level) const {
    std::vector<int> labels(themes.size());
    std::ranges::transform(themes, labels.begin(),
                           [level](const ByLevel<int>& path) { return path.at(level); });
    return labels;
}

std::vector<int> AtlasStories::rowsIn(int theme) const {
    std::vector<int> rows = allIndices(themes.size());
    std::erase_if(rows,
                  [&](int row) { return theme != noTheme && std::ranges::count(themes[row], theme) == 0; });
    return rows;
}

std::vector<int> AtlasStories::byTypicality(std::vector<int> rows) const {
    const auto points = columnsOf(components);
    const Eigen::VectorXf direction = points(Eigen::placeholders::all, rows).rowwise().sum();
    const Eigen::VectorXf closeness = points.transpose() * direction;
    std::ranges::stable_sort(rows, std::greater{}, [&](int row) { return closeness[row]; });
    return rows;
}

void saveAtlasStories(Project& project, RunId run, DatasetId dataset, const AtlasStories& stories) {
    ml::Weights arrays{{"components", stories.components}, {"map", stories.map}};
    for (int row = 0; row < stories.count(); ++row) {
        appendRow(arrays["positions"], std::array{stories.positions[row]});
        appendRow(arrays["themes"], stories.themes[row]);
        appendRow(arrays["firmness"], stories.firmness[row]);
    }
    for (int row = 0; const StoryArc& story : stories.arcs) {
        appendRow(arrays["arcs"], story.arc);
        appendRow(arrays["shuffled"], story.shuffled);
        for (const Arc& arc : story.byEnding) {
            appendRow(arrays["ending_arcs"], arc);
            appendRow(arrays["ending_rows"], std::array{row});
        }
        ++row;
    }
    saveClusterResult(project, run, dataset, toSafetensors(arrays));
}

std::optional<AtlasStories> loadAtlasStories(Project& project, RunId run, DatasetId dataset,
                                             const Atlas& atlas) {
    const std::optional<QByteArray> bytes = loadClusterResult(project, run, dataset);
    if (!bytes) {
        return std::nullopt;
    }
    ml::Weights arrays = fromSafetensors(*bytes);
    AtlasStories stories{
        .themes = rowsOf<ByLevel<int>>(arrays["themes"], 0, static_cast<float>(atlas.themes.size())),
        .firmness = rowsOf<ByLevel<float>>(arrays["firmness"], 0, 2),
        .components = std::move(arrays["components"]),
        .map = std::move(arrays["map"]),
        .arcs = arcsIn(arrays)};
    for (const auto& [position] : rowsOf<std::array<int, 1>>(
             arrays["positions"], 0, static_cast<float>(datasetWithId(project, dataset).items))) {
        stories.positions.push_back(position);
    }
    const std::size_t count = stories.positions.size();
    const auto hasAllRows = [&](const ml::Array& array) {
        return array.shape.size() == 2 && array.shape.front() == stories.count() &&
               columnsOf(array).allFinite();
    };
    requireWhole(stories.themes.size() == count && stories.firmness.size() == count &&
                 (stories.arcs.empty() || stories.arcs.size() == count) && hasAllRows(stories.components) &&
                 hasAllRows(stories.map) && stories.map.shape.back() == 2 &&
                 std::ranges::is_sorted(stories.positions));
    return stories;
}

} // namespace epilogue
