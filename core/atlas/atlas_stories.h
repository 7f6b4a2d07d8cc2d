// Where the stories of one dataset lie in an atlas, and how each of them goes.
#pragma once

#include "core/atlas/atlas.h"
#include "core/atlas/shapes.h"

namespace epilogue {

struct StoryArc {
    Arc arc{}; ///< With the right ending or, if none is known, of the plot alone.
    ShapeShares shuffled{};
    std::vector<Arc> byEnding; ///< Empty for a whole story.
};

/// A story is known by its row. That is its position, unless the atlas is of a slice.
struct AtlasStories {
    std::vector<int> positions; ///< Ascending.
    std::vector<ByLevel<int>> themes;
    std::vector<ByLevel<float>> firmness;
    ml::Array components; ///< Each row has unit length.
    ml::Array map;
    std::vector<StoryArc> arcs; ///< Empty until they are known.

    [[nodiscard]] int count() const { return static_cast<int>(positions.size()); }
    [[nodiscard]] std::optional<int> rowOf(int position) const;
    [[nodiscard]] std::vector<int> labelsAt(int level) const;
    /// Ascending. noTheme holds all.
    [[nodiscard]] std::vector<int> rowsIn(int theme) const;
    /// The closest in direction to the members' mean first.
    [[nodiscard]] std::vector<int> byTypicality(std::vector<int> rows) const;
    [[nodiscard]] ArcShape shapeAt(int row) const { return shapeOf(arcs.at(row).arc); }
};

void saveAtlasStories(Project& project, RunId run, DatasetId dataset, const AtlasStories& stories);
/// Throws if they are damaged.
[[nodiscard]] std::optional<AtlasStories> loadAtlasStories(Project& project, RunId run, DatasetId dataset,
                                                           const Atlas& atlas);

} // namespace epilogue
