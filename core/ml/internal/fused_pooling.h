// Pooling on the CPU in one pass over the states, with a backward pass of its own.
#pragma once

#include "core/ml/internal/pooling.h"

namespace epilogue::ml {

/// Without `queries`, every position has the same weight. The weights carry no gradient.
[[nodiscard]] Pooling::Attended fusedPooling(const at::Tensor& states,
                                             const std::optional<at::Tensor>& queries, const Indices& starts,
                                             const Indices& lengths);

} // namespace epilogue::ml
