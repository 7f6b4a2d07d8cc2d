// Reads a user's list of edits: JSON Lines, with a line for each item that changes.
#pragma once

#include "core/data/item_edit.h"

namespace epilogue {

struct EditsFile {
    std::vector<ItemEdit> edits;
    QStringList warnings;
};

/// Throws at the first bad line, naming it, and if there is no edit at all.
[[nodiscard]] EditsFile readEdits(const QString& path);

} // namespace epilogue
