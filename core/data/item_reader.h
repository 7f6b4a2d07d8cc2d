// Reads Story Cloze and ROCStories files into items, completely or not at all.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"

#include <vector>

namespace epilogue {

struct ReadOptions {
    std::optional<int> answersFrom; ///< The number of the first ending, 0 or 1; inferred if absent.
    bool renumber = false;          ///< Use row numbers in place of the files' ids.
};

struct ReadItems {
    std::vector<Item> items;
    QStringList warnings;
};

/// The files' items, one file after another. Throws at the first bad row, naming its file and line.
[[nodiscard]] ReadItems readItems(const QStringList& paths, const ReadOptions& options = {},
                                  const Monitor& monitor = {});

} // namespace epilogue
