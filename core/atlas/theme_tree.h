// Splits stories into three nested levels of themes, and finds the themes of further stories.
#pragma once

#include "core/atlas/atlas_stories.h"
#include "core/atlas/consensus.h"

namespace epilogue {

/// The number of themes on the first level, from 2 to 10.
[[nodiscard]] int usualThemeCount(int stories);
/// The leading principal components of each story vector, at unit length.
[[nodiscard]] ml::Array directionsIn(const StorySpace& space, ml::Array vectors, int most);

/// Fills in the stories' themes and firmness, given their components. `options` are for the first level.
/// Each theme is split in the principal components of its own members' `vectors`.
[[nodiscard]] std::vector<Theme> growThemes(const ml::Array& vectors, AtlasStories& stories,
                                            const ConsensusOptions& options, const Monitor& monitor = {});

/// The mean stability of a consensus among normal noise with the components' variances. Among few points that
/// varies much, so it is the highest of up to 19 draws.
[[nodiscard]] double stabilityOfNoise(const ml::Array& components, const ConsensusOptions& options,
                                      const Monitor& monitor = {});

/// A smaller number of groups that is very stable, and clearly more so than noise. The stablest, if several
/// are.
[[nodiscard]] std::optional<int> steadierThemeCount(const ml::Array& components, ConsensusOptions options,
                                                    const Monitor& monitor = {});

/// A row for each theme, and then one for all stories.
[[nodiscard]] ml::Array themeMeans(const ml::Array& vectors, const Atlas& atlas, const AtlasStories& stories);
/// From the top down, the child whose mean lies in the most similar direction from its parent's.
[[nodiscard]] std::vector<ByLevel<int>> nearestThemes(const ml::Array& vectors, const Atlas& atlas,
                                                      const ml::Array& means);

} // namespace epilogue
