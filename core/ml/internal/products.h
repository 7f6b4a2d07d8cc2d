// Matrix products on the CPU, without gradients. They go to oneDNN where the build has it: LibTorch sends
// fp32 to MKL, which runs at under half the speed on AMD, and cannot sum bf16 factors into fp32.
#pragma once

#include "core/ml/internal/placement.h"

namespace epilogue::ml {

[[nodiscard]] bool multipliesBf16Natively();
/// On Intel's processors, MKL multiplies large fp32 matrices faster than oneDNN can lay a changing one out
/// and multiply it: a weight's gradient takes two thirds of the time.
[[nodiscard]] bool libraryIsFasterInFp32();

/// The right-hand matrix of one or more products, laid out once for the processor's kernels.
class RightFactor {
public:
    RightFactor(const at::Tensor& matrix, Precision precision);

    /// `result` is fp32, and `left` of this factor's precision. Both are contiguous.
    void multiply(const at::Tensor& result, const at::Tensor& left, const at::Tensor& bias = {}) const;
    /// `left` may be of either precision.
    [[nodiscard]] at::Tensor product(const at::Tensor& left, const at::Tensor& bias = {}) const;

private:
    std::int64_t m_inner;
    std::int64_t m_columns;
    Precision m_precision;
    at::Tensor m_values;
};

/// A right-hand matrix of 8-bit integers, with a scale for each column.
class ByteFactor {
public:
    explicit ByteFactor(const at::Tensor& matrix);

    /// `left` holds unsigned bytes, and `sums` gets 32-bit integers. Both are contiguous.
    void multiply(const at::Tensor& sums, const at::Tensor& left) const;

    at::Tensor scales;     ///< What one step of each column's integers is worth.
    at::Tensor columnSums; ///< The sum of each column's rounded values.

private:
    at::Tensor m_values;
};

/// The transpose of `left` times `right` in fp32, as for a weight's gradient. Both are contiguous and of
/// one precision.
[[nodiscard]] at::Tensor sumOfOuterProducts(const at::Tensor& left, const at::Tensor& right);

} // namespace epilogue::ml
