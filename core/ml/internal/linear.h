// The affine layer of every network, in the chosen precision and kernels.
#pragma once

#include "core/ml/device.h"

#include <ATen/core/Tensor.h>

namespace epilogue::ml {

/// As at::linear for a matrix of rows. The bias may be undefined. The result is fp32.
[[nodiscard]] at::Tensor linear(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias,
                                const Compute& compute);

} // namespace epilogue::ml
