// The arcs of a dataset's stories, and how common each shape is among them.
#pragma once

#include "core/atlas/atlas_stories.h"
#include "core/atlas/sentiment_source.h"

namespace epilogue {

/// `items` are some or all of the dataset's, in its order. A classifier's values for a whole dataset are kept
/// in the project as they come.
[[nodiscard]] std::vector<StoryArc> arcsOfStories(Project& project, DatasetId dataset,
                                                  std::span<const Item> items, const SentimentSource& source,
                                                  const ml::Compute& compute, const Monitor& monitor);

struct ShapeSummary {
    ArcShape shape = ArcShape::Flat;
    std::vector<int> rows;
    Arc mean{};
    double share = 0;
    double shuffledShare = 0;
    /// 1 or -1 if the share is above or below the shuffled one beyond chance, at 5% over all shapes.
    int verdict = 0;
};

/// One for each shape, in their order. Empty until the arcs are known.
[[nodiscard]] std::vector<ShapeSummary> summariseShapes(const AtlasStories& stories,
                                                        std::span<const int> rows);

/// 1 or -1 if the first share is above or below the second beyond chance, at 5% over so many tests.
[[nodiscard]] int compareShares(std::size_t count, std::size_t of, std::size_t otherCount,
                                std::size_t otherOf, std::size_t tests);

struct ShapeCell {
    std::vector<int> rows;
    double share = 0;      ///< Of its theme's stories.
    double otherShare = 0; ///< In the other themes of the table.
    int verdict = 0;       ///< As compareShares() gives it for those two.
};

/// A row for each theme, and a column for each shape.
[[nodiscard]] std::vector<std::array<ShapeCell, shapeCount>> shapesByTheme(const AtlasStories& stories,
                                                                           std::span<const int> themes);

} // namespace epilogue
