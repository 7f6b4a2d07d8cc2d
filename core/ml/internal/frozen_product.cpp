#include "core/ml/internal/frozen_product.h"

#include "core/ml/internal/kernels.h"

namespace epilogue::ml {
namespace {

/// A kernel is compiled for each number of rows, so a product takes a few spare ones along.
std::int64_t withSpareRows(std::int64_t rows) {
    constexpr std::int64_t multiple = 16;
    return (rows + multiple - 1) / multiple * multiple;
}

Precision precisionFor(Factors factors) {
    return factors == Factors::Bf16 ? Precision::Bf16 : Precision::Fp32;
}

std::variant<RightFactor, ByteFactor> factorOf(const at::Tensor& matrix, Factors factors) {
    if (factors == Factors::Int8) {
        return ByteFactor(matrix);
    }
    return RightFactor(matrix, precisionFor(factors));
}

} // namespace

FrozenProduct::FrozenProduct(const at::Tensor& weight, at::Tensor bias, Factors factors)
    : m_factors(factors), m_inputs(weight.size(1)), m_outputs(weight.size(0)), m_bias(std::move(bias)),
      m_weight(factorOf(weight.t(), factors)) {}

void FrozenProduct::reserve(ProductMemory& memory, std::int64_t rows) const {
    ProductMemory::Input& input = memory.inputsByWidth[m_inputs];
    if (!input.rows.defined() || input.rows.size(0) < rows) {
        input.rows =
            at::zeros({withSpareRows(rows), m_inputs},
                      m_factors == Factors::Int8 ? at::kByte : scalarTypeOf(precisionFor(m_factors)));
    }
    input.count = rows;
    input.scales.resize(rows);
}

void FrozenProduct::put(ProductMemory& memory, std::int64_t row, const float* values) const {
    ProductMemory::Input& input = memory.inputsByWidth.at(m_inputs);
    void* rows = input.rows.data_ptr();
    switch (m_factors) {
    case Factors::Fp32:
        std::copy_n(values, m_inputs, static_cast<float*>(rows) + (row * m_inputs));
        break;
    case Factors::Bf16:
        kernels::toBf16(m_inputs, static_cast<std::uint16_t*>(rows) + (row * m_inputs), values);
        break;
    case Factors::Int8:
        input.scales[row] =
            kernels::toBytes(m_inputs, static_cast<std::uint8_t*>(rows) + (row * m_inputs), values);
        break;
    }
}

void FrozenProduct::multiply(ProductMemory& memory, const RowSink& sink) const {
    const ProductMemory::Input& input = memory.inputsByWidth.at(m_inputs);
    const at::Tensor left = input.rows.narrow(0, 0, withSpareRows(input.count));
    const std::int64_t values = left.size(0) * m_outputs;
    if (!memory.results.defined() || memory.results.numel() < values) {
        memory.results = at::empty({values}, m_factors == Factors::Int8 ? at::kInt : at::kFloat);
    }
    const at::Tensor results = memory.results.narrow(0, 0, values).view({-1, m_outputs});
    if (const auto* plain = std::get_if<RightFactor>(&m_weight)) {
        plain->multiply(results, left, m_bias);
        for (std::int64_t row = 0; row < input.count; ++row) {
            sink(row, results.data_ptr<float>() + (row * m_outputs));
        }
        return;
    }
    const auto& bytes = std::get<ByteFactor>(m_weight);
    bytes.multiply(results, left);
    const kernels::ByteColumns columns{.size = m_outputs,
                                       .scales = bytes.scales.const_data_ptr<float>(),
                                       .sums = bytes.columnSums.const_data_ptr<float>(),
                                       .biases = m_bias.const_data_ptr<float>()};
    const auto* sums = results.const_data_ptr<std::int32_t>();
    memory.row.resize(std::max<std::size_t>(memory.row.size(), m_outputs));
    for (std::int64_t row = 0; row < input.count; ++row) {
        kernels::fromByteSums(columns, input.scales[row], memory.row.data(), sums + (row * m_outputs));
        sink(row, memory.row.data());
    }
}

} // namespace epilogue::ml
