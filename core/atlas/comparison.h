// Two sets of an atlas's stories side by side: their phrases, arcs, themes and accuracies.
#pragma once

#include "core/atlas/atlas.h"
#include "core/base/progress.h"
#include "core/data/tables/table.h"

namespace epilogue {

struct StorySet {
    DatasetId dataset{};
    int theme = noTheme;

    bool operator==(const StorySet&) const = default;
};

struct StoryComparison {
    QString conclusion;
    Table table; ///< A share that is reliably the higher of the two is marked.
};

/// Places a dataset that the atlas has not met. A set that holds the other is compared without it. Throws if
/// nothing is then left of it.
[[nodiscard]] StoryComparison compareStories(Project& project, RunId run, const std::array<StorySet, 2>& sets,
                                             const Monitor& monitor = {});

} // namespace epilogue
