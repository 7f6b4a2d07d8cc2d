// The calls to oneDNN behind products.h. Each thread keeps the kernels that it has compiled.
#pragma once

#include <ATen/core/Tensor.h>

namespace epilogue::ml::onednn {

struct Rows {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

[[nodiscard]] bool hasBf16();

/// The matrix as bytes, in the blocked order that multiplyPacked() reads.
[[nodiscard]] at::Tensor pack(const at::Tensor& matrix);
void multiplyPacked(const at::Tensor& result, const at::Tensor& left, const at::Tensor& packed,
                    const at::Tensor& bias, Rows rows);
/// Rows that start at 0 replace the result, and later ones add to it.
void addOuterProducts(const at::Tensor& result, const at::Tensor& left, const at::Tensor& right, Rows rows);

} // namespace epilogue::ml::onednn
