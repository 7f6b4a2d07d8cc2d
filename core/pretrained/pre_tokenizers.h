// The steps around the merges in a language model's tokenizer.json.
#pragma once

#include "core/ml/encoded_item.h"
#include "core/text/byte_pairs.h"

#include <QJsonObject>

namespace epilogue {

struct PreTokenizers {
    bool composes = false;
    BytePairs::Options options;
    ml::WordIds opening;
};

/// Throws, with the rest of a sentence that names it, at a step that is not supported.
[[nodiscard]] PreTokenizers preTokenizersOf(const QJsonObject& json);

} // namespace epilogue
