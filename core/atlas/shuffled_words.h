// What the atlas finds by counting words in texts that have no themes.
#pragma once

#include "core/atlas/atlas_space.h"
#include "core/atlas/theme_tree.h"

namespace epilogue {

/// The mean stability of a first level among the same texts with their words dealt out at random. The stories
/// that happen to have one common word form a stable cluster, which normal noise does not imitate.
[[nodiscard]] double stabilityOfShuffledWords(const QStringList& texts, const AtlasOptions& options,
                                              int components, const ConsensusOptions& firstLevel,
                                              const Monitor& monitor);

} // namespace epilogue
