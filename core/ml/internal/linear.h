// The affine layer of every network, in the chosen precision and kernels.
#pragma once

#include "core/ml/internal/products.h"

namespace epilogue::ml {

/// As at::linear for a matrix of rows. The bias may be undefined. The result is fp32.
[[nodiscard]] at::Tensor linear(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias,
                                const Compute& compute);

enum class Use : std::uint8_t {
    Trained,
    Frozen,
    Explained, ///< Frozen, but it keeps its plain weights too, for gradients with respect to its input.
};

/// A layer with its weights. A frozen one lays them out for the processor once, in its own precision.
class Dense {
public:
    Dense(const at::Tensor& weight, at::Tensor bias, const Compute& compute, Use use);

    [[nodiscard]] at::Tensor operator()(const at::Tensor& input, Precision ifTrained = Precision::Fp32) const;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
    std::optional<RightFactor> m_packed;
    Compute m_compute;
    Use m_use;
};

} // namespace epilogue::ml
