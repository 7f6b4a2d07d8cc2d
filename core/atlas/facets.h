// Ways to sort stories other than by what happens in them: narrator, tense, length and their fields.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/project/datasets.h"

namespace epilogue {

struct Facet {
    QStringList names;       ///< Of its values.
    std::vector<int> labels; ///< For each item, an index into the names.
};

/// "narrator", "tense", "length", and "field:NAME" for each field that groups the dataset's items.
[[nodiscard]] QStringList facetKeys(const Dataset& dataset);
[[nodiscard]] QString facetTitle(const QString& key);
/// The narrator is told by English or Chinese pronouns, and the tense by English verbs.
[[nodiscard]] Facet facetOf(std::span<const Item> items, const QString& key,
                            const std::stop_token& stop = {});

} // namespace epilogue
