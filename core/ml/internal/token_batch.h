// Token sequences laid end to end. Only attention sees them padded, so no product is spent on padding.
#pragma once

#include "core/ml/internal/indices.h"
#include "core/ml/transformer_shape.h"

#include <span>

namespace epilogue::ml {

class TokenBatch {
public:
    /// These throw std::invalid_argument if the model has no room for a token or a sequence.
    TokenBatch(const TransformerShape& shape, std::span<const TokenSequence> texts);
    /// A context stands once, followed by all its endings, which cannot see one another.
    TokenBatch(const TransformerShape& shape, std::span<const Continuations> stories);

    /// Adds texts that share nothing with those already there.
    void addTexts(const TransformerShape& shape, std::span<const TokenSequence> texts);

    struct Padding {
        at::Tensor rows;      ///< For each place of the padded batch, a token's row.
        at::Tensor places;    ///< For each token, its place.
        at::Tensor visible;   ///< Sequences x 1 x queries x keys, or the same for all queries.
        at::Tensor positions; ///< Sequences x length.
        std::int64_t length;  ///< Of the longest sequence.
    };

    [[nodiscard]] Padding padding(at::Device device) const;

    Sequences sequences; ///< Of token ids.
    Indices positions;
    Indices types;
    Sequences parts;    ///< The same rows, cut at the start of each text's first and second part.
    Indices firstParts; ///< For each text, one of the parts. A single text is its own first and last.
    Indices lastParts;

private:
    void addSequence(const TransformerShape& shape, std::span<const TokenSequence> texts);
    void add(const TransformerShape& shape, const WordIds& ids);

    bool m_causal;
    Indices m_branches; ///< 0 for a token that the whole sequence shares.
};

/// Cuts `count` things into runs, each a start and a length, of at most `budget` tokens once padded.
/// A longer thing is a run by itself.
[[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>>
runsWithin(std::size_t budget, std::size_t count, const std::function<std::size_t(std::size_t)>& tokensOf);

} // namespace epilogue::ml
