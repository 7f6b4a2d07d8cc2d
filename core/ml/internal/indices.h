// Row selection, the one way in which the networks rearrange ragged data.
#pragma once

#include "core/ml/internal/placement.h"
#include "core/ml/internal/sequences.h"

namespace epilogue::ml {

inline at::Tensor toTensor(const Indices& indices, at::Device device) {
    return sendTo(device, at::tensor(indices, at::kLong));
}

/// Unlike indexing, index_select sums its gradient in a fixed order, which keeps CPU runs repeatable.
inline at::Tensor rowsOf(const at::Tensor& table, const Indices& rows) {
    return table.index_select(0, toTensor(rows, table.device()));
}

inline Indices inverseOf(const Indices& permutation) {
    Indices inverse(permutation.size());
    for (std::int64_t index = 0; index < std::ssize(permutation); ++index) {
        inverse[permutation[index]] = index;
    }
    return inverse;
}

} // namespace epilogue::ml
