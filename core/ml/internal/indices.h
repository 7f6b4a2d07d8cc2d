// Row selection, the one way in which the networks rearrange ragged data.
#pragma once

#include <ATen/ATen.h>

#include <cstdint>
#include <vector>

namespace epilogue::ml {

using Indices = std::vector<std::int64_t>;

inline at::Tensor toTensor(const Indices& indices) {
    return at::tensor(indices, at::kLong);
}

/// Unlike indexing, index_select sums its gradient in a fixed order, which keeps runs repeatable.
inline at::Tensor rowsOf(const at::Tensor& table, const Indices& rows) {
    return table.index_select(0, toTensor(rows));
}

} // namespace epilogue::ml
