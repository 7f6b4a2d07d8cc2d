// Writes items as JSON Lines, or as a table in the layout of Story Cloze or ROCStories.
#pragma once

#include "core/data/item.h"

#include <QJsonObject>

#include <span>

namespace epilogue {

[[nodiscard]] QJsonObject toJson(const Item& item);

/// The path's suffix chooses the format: .csv, .tsv or .jsonl.
void writeItems(std::span<const Item> items, const QString& path);

} // namespace epilogue
