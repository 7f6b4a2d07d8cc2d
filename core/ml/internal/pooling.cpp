#include "core/ml/internal/pooling.h"

#include "core/ml/internal/fused_pooling.h"

namespace epilogue::ml {

Pooling::Pooling(const Sequences& sequences, const Indices& chosen, const Compute& compute)
    : m_fused(compute.tuned()) {
    Indices positions;
    Indices owners;
    for (const std::int64_t sequence : chosen) {
        for (auto row = sequences.start(sequence); row < sequences.end(sequence); ++row) {
            positions.push_back(row);
            owners.push_back(std::ssize(m_starts));
        }
        m_starts.push_back(sequences.start(sequence));
        m_lengths.push_back(sequences.length(sequence));
    }
    m_positions = toTensor(positions, torchDevice(compute.device));
    m_owners = toTensor(owners, m_positions.device());
}

at::Tensor Pooling::sumWithinSequences(const at::Tensor& values) const {
    Indices shape = values.sizes().vec();
    shape.front() = std::ssize(m_starts);
    return at::zeros(shape, values.options()).index_add(0, m_owners, values);
}

at::Tensor Pooling::mean(const at::Tensor& states) const {
    if (m_fused) {
        return fusedPooling(states, std::nullopt, m_starts, m_lengths).vectors;
    }
    const at::Tensor lengths = sumWithinSequences(at::ones({m_owners.size(0), 1}, states.options()));
    return sumWithinSequences(states.index_select(0, m_positions)) / lengths;
}

Pooling::Attended Pooling::attend(const at::Tensor& states, const at::Tensor& queries) const {
    if (m_fused) {
        return fusedPooling(states, queries, m_starts, m_lengths);
    }
    const at::Tensor words = states.index_select(0, m_positions);
    const at::Tensor logits = (words * queries.index_select(0, m_owners)).sum(1);
    // Subtracting each sequence's largest logit keeps exp() in range and leaves the softmax unchanged.
    const at::Tensor largest = at::zeros({std::ssize(m_starts)}, logits.options())
                                   .scatter_reduce(0, m_owners, logits.detach(), "amax", false);
    const at::Tensor exponentials = (logits - largest.index_select(0, m_owners)).exp();
    const at::Tensor weights = exponentials / sumWithinSequences(exponentials).index_select(0, m_owners);
    return {.vectors = sumWithinSequences(words * weights.unsqueeze(1)), .weights = weights};
}

} // namespace epilogue::ml
