// Direct access to the rows of contiguous CPU matrices, for the tuned kernels.
#pragma once

#include "core/ml/internal/kernels.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>

#include <algorithm>

namespace epilogue::ml {

/// The matrix must outlive it.
class FloatRows {
public:
    explicit FloatRows(const at::Tensor& matrix)
        : m_first(matrix.data_ptr<float>()), m_width(matrix.size(1)) {}

    float* operator[](std::int64_t row) const { return m_first + (row * m_width); }

private:
    float* m_first;
    std::int64_t m_width;
};

/// Fills a product's factor, of either precision.
class OperandRows {
public:
    explicit OperandRows(const at::Tensor& matrix)
        : m_first(matrix.data_ptr()), m_width(matrix.size(1)), m_rounds(matrix.scalar_type() != at::kFloat) {}

    void store(std::int64_t row, const float* values) const {
        if (m_rounds) {
            kernels::toBf16(m_width, static_cast<std::uint16_t*>(m_first) + (row * m_width), values);
        } else {
            std::copy_n(values, m_width, static_cast<float*>(m_first) + (row * m_width));
        }
    }

private:
    void* m_first;
    std::int64_t m_width;
    bool m_rounds;
};

template <class Work>
void forEachRow(std::int64_t count, const Work& work) {
    constexpr std::int64_t fewestForAThread = 4;
    at::parallel_for(0, count, fewestForAThread, [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t row = first; row < end; ++row) {
            work(row);
        }
    });
}

} // namespace epilogue::ml
