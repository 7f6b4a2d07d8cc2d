// Turns an atlas's stories into vectors, and puts further datasets into its themes and onto its map.
#pragma once

#include "core/atlas/atlas_options.h"
#include "core/atlas/atlas_stories.h"

namespace epilogue {

/// What the run's features must learn from its stories' theme texts first.
[[nodiscard]] Artifacts fitAtlasFeatures(const AtlasOptions& options, const QStringList& texts,
                                         const Monitor& monitor);
/// A row for each of the ascending `positions`.
[[nodiscard]] ml::Array atlasVectors(Project& project, const Run& run, const Artifacts& fitted,
                                     DatasetId dataset, std::span<const int> positions,
                                     const Monitor& monitor);

/// Keeps what placeInAtlas() needs.
void saveAtlasSpace(Project& project, RunId run, Artifacts fitted, const StorySpace& space,
                    const ml::Array& themeMeans);

/// The themes and the map stay as they are. A placed story's firmness is the share of its 15 nearest mapped
/// stories that are in its theme.
void placeInAtlas(Project& project, RunId run, DatasetId dataset, const Monitor& monitor = {});

} // namespace epilogue
