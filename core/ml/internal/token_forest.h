// Contexts with their endings as trees of tokens, laid end to end.
#pragma once

#include "core/ml/internal/indices.h"
#include "core/ml/transformer_shape.h"

namespace epilogue::ml {

/// A token is a row. An ending's last token has none, since nothing is predicted from it.
struct TokenForest {
    struct Tree {
        std::int64_t first = 0;
        at::Tensor hidden; ///< Queries x keys, on the CPU: 0 where a token sees another, and minus infinity
                           ///< elsewhere.
    };

    /// Throws std::invalid_argument for an empty context, or a token outside the vocabulary.
    void add(const Continuations& story, int vocabulary);

    Indices ids;
    Indices positions;
    std::vector<Tree> trees;
    Indices predictors; ///< The rows that some token is predicted from, each once.

    // For each token of each ending: an index into the predictors, its id, and its ending's number.
    Indices predictedFrom;
    Indices targets;
    Indices owners;
    std::int64_t endings = 0;
};

} // namespace epilogue::ml
