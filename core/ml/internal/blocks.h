// Parts of transformer blocks that newer families have in common: rotary positions and gated activations.
#pragma once

#include "core/ml/transformer_shape.h"

#include <ATen/core/Tensor.h>

namespace epilogue::ml {

/// Rotary positions (Su et al. 2021), in the layout of Hugging Face checkpoints: each value of a head's first
/// half turns with the value in the same place of its second half.
class Rotation {
public:
    /// `positions` is sequences x tokens.
    Rotation(const at::Tensor& positions, std::int64_t headSize, double base);

    /// `heads` is sequences x heads x tokens x head size.
    [[nodiscard]] at::Tensor operator()(const at::Tensor& heads) const;

private:
    at::Tensor m_cosines;
    at::Tensor m_sines;
};

[[nodiscard]] at::Tensor activated(const at::Tensor& values, Activation activation);
/// The activation of each row's first half, times its second half (Shazeer 2020).
[[nodiscard]] at::Tensor gatedHalves(const at::Tensor& rows, Activation activation);

} // namespace epilogue::ml
