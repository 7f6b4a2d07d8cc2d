// A vocabulary with its vectors, from a file or drawn at random.
#pragma once

#include "core/base/progress.h"
#include "core/ml/weights.h"
#include "core/models/lstm/vocabulary.h"

namespace epilogue {

struct Embedding {
    Vocabulary vocabulary;
    ml::Array vectors;
};

[[nodiscard]] Embedding randomEmbedding(QStringList words, int size, std::uint64_t seed);

/// The file's rows for `words`, and its most frequent others so that new text can be scored later.
/// Adds to `notes` how many words were found. Throws if none was.
[[nodiscard]] Embedding embeddingFromFile(const QString& path, const QStringList& words, QStringList& notes,
                                          const Monitor& monitor);

} // namespace epilogue
