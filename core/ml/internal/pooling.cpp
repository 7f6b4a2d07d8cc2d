#include "core/ml/internal/pooling.h"

namespace epilogue::ml {

Pooling::Pooling(const Sequences& sequences, const Indices& chosen) : m_count(std::ssize(chosen)) {
    Indices positions;
    Indices owners;
    for (std::int64_t owner = 0; owner < m_count; ++owner) {
        for (auto row = sequences.start(chosen[owner]); row < sequences.end(chosen[owner]); ++row) {
            positions.push_back(row);
            owners.push_back(owner);
        }
    }
    m_positions = toTensor(positions);
    m_owners = toTensor(owners);
}

at::Tensor Pooling::sumWithinSequences(const at::Tensor& values) const {
    Indices shape = values.sizes().vec();
    shape.front() = m_count;
    return at::zeros(shape, values.options()).index_add(0, m_owners, values);
}

at::Tensor Pooling::mean(const at::Tensor& states) const {
    const at::Tensor lengths = sumWithinSequences(at::ones({m_owners.size(0), 1}, states.options()));
    return sumWithinSequences(states.index_select(0, m_positions)) / lengths;
}

Pooling::Attended Pooling::attend(const at::Tensor& states, const at::Tensor& queries) const {
    const at::Tensor words = states.index_select(0, m_positions);
    const at::Tensor logits = (words * queries.index_select(0, m_owners)).sum(1);
    // Subtracting each sequence's largest logit keeps exp() in range and leaves the softmax unchanged.
    const at::Tensor largest =
        at::zeros({m_count}, logits.options()).scatter_reduce(0, m_owners, logits.detach(), "amax", false);
    const at::Tensor exponentials = (logits - largest.index_select(0, m_owners)).exp();
    const at::Tensor weights = exponentials / sumWithinSequences(exponentials).index_select(0, m_owners);
    return {.vectors = sumWithinSequences(words * weights.unsqueeze(1)), .weights = weights};
}

} // namespace epilogue::ml
