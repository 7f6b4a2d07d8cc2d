// Reduces a sequence's states to one vector, by their mean or by attention (Cai et al., equations 1 and 2).
#pragma once

#include "core/ml/internal/indices.h"

namespace epilogue::ml {

/// Pools a chosen list of sequences. A sequence may be chosen several times, once for each query.
class Pooling {
public:
    struct Attended {
        at::Tensor vectors; ///< A row for each chosen sequence.
        at::Tensor weights; ///< One for each position of the chosen sequences, end to end.
    };

    Pooling(const Sequences& sequences, const Indices& chosen, const Compute& compute);

    [[nodiscard]] at::Tensor mean(const at::Tensor& states) const;
    /// `queries` has a row for each chosen sequence. The softmax runs within each sequence.
    [[nodiscard]] Attended attend(const at::Tensor& states, const at::Tensor& queries) const;

private:
    [[nodiscard]] at::Tensor sumWithinSequences(const at::Tensor& values) const;

    bool m_fused;
    Indices m_starts;
    Indices m_lengths;
    at::Tensor m_positions;
    at::Tensor m_owners;
};

} // namespace epilogue::ml
