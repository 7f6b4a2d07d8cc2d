// The calls to oneDNN behind products.h. Each thread keeps the kernels that it has compiled.
#pragma once

#include <ATen/core/Tensor.h>

namespace epilogue::ml::onednn {

struct Rows {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

[[nodiscard]] bool hasBf16();
/// Without VNNI, the processor adds pairs of 8-bit products in 16 bits, which full-sized factors overflow.
[[nodiscard]] bool sumsBytesExactly();

/// The matrix as bytes, in the blocked order that multiplyPacked() reads.
[[nodiscard]] at::Tensor pack(const at::Tensor& matrix);
/// Unsigned bytes on the left multiply packed signed ones, into 32-bit integers.
void multiplyPacked(const at::Tensor& result, const at::Tensor& left, const at::Tensor& packed,
                    const at::Tensor& bias, Rows rows);
/// Rows that start at 0 replace the result, and later ones add to it.
void addOuterProducts(const at::Tensor& result, const at::Tensor& left, const at::Tensor& right, Rows rows);

} // namespace epilogue::ml::onednn
