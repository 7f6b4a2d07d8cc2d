#include "core/ml/internal/blocks.h"

#include <ATen/ATen.h>

namespace epilogue::ml {

Rotation::Rotation(const at::Tensor& positions, std::int64_t headSize, double base) {
    const at::Tensor exponents = at::arange(0, headSize, 2, positions.options().dtype(at::kFloat)) / headSize;
    const at::Tensor angles = positions.unsqueeze(1).unsqueeze(3) * at::pow(base, exponents).reciprocal();
    m_cosines = angles.cos();
    m_sines = angles.sin();
}

at::Tensor Rotation::operator()(const at::Tensor& heads) const {
    const std::vector<at::Tensor> halves = heads.chunk(2, -1);
    return at::cat(
        {(halves[0] * m_cosines) - (halves[1] * m_sines), (halves[1] * m_cosines) + (halves[0] * m_sines)},
        -1);
}

at::Tensor activated(const at::Tensor& values, Activation activation) {
    return activation == Activation::Relu
               ? values.relu()
               : at::gelu(values, activation == Activation::Gelu ? "none" : "tanh");
}

at::Tensor gatedHalves(const at::Tensor& rows, Activation activation) {
    const std::vector<at::Tensor> halves = rows.chunk(2, 1);
    return activated(halves[0], activation) * halves[1];
}

} // namespace epilogue::ml
