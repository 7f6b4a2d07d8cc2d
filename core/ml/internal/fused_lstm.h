// One direction of an LSTM on the CPU, with a fused cell and a backward pass of its own.
#pragma once

#include "core/ml/device.h"
#include "core/ml/internal/sequences.h"

#include <ATen/core/Tensor.h>

namespace epilogue::ml {

struct Walk {
    Indices positions; ///< As in a Schedule.
    Indices stepSizes;
    Indices inputs; ///< For each position, its row of the projected inputs.
};

/// A state for each position. `projected` is the distinct inputs times the input weights, plus the bias.
/// The gradient can be taken once, as it overwrites what the forward pass kept.
[[nodiscard]] at::Tensor fusedLstm(const at::Tensor& projected, const at::Tensor& recurrent, Walk walk,
                                   Precision precision);

} // namespace epilogue::ml
