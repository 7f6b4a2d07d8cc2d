// Gives themes their phrases, and the names and notes that users gave their likes in earlier atlases.
#pragma once

#include "core/atlas/atlas_stories.h"

namespace epilogue {

/// `texts` has one for each row. A phrase must tell its theme from its siblings, and from all other stories.
void findThemePhrases(Atlas& atlas, const AtlasStories& stories, const QStringList& texts,
                      const Monitor& monitor = {});

/// The theme that shares the largest part of their joint stories with these positions, if that is over half.
[[nodiscard]] std::optional<int> matchingTheme(const Atlas& atlas, const AtlasStories& stories,
                                               std::span<const int> positions);

/// From the other atlases of the run's dataset, the newest first. A note of the run says how it went.
void carryOverNotes(Project& project, const Run& run, const Atlas& atlas, const AtlasStories& stories);

} // namespace epilogue
