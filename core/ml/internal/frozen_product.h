// An affine layer that takes and gives single rows, so that the steps around it work on a row while it is in
// the cache.
#pragma once

#include "core/ml/fused_encoder.h"
#include "core/ml/internal/layer_kernels.h"
#include "core/ml/internal/products.h"

#include <variant>

namespace epilogue::ml {

/// One thread's buffers. Layers of one input width share an input, so a layer's rows can be put in while
/// those of a layer of another width come out.
struct ProductMemory {
    struct Input {
        at::Tensor rows; ///< In the factors' format, with spare rows at the end.
        std::int64_t count = 0;
        std::vector<kernels::ByteScale> scales;
    };

    std::map<std::int64_t, Input> inputsByWidth;
    at::Tensor results;
    std::vector<float> row;
};

class FrozenProduct {
public:
    /// The sink may change the values.
    using RowSink = std::function<void(std::int64_t row, float* values)>;

    /// The weight has a row for each output.
    FrozenProduct(const at::Tensor& weight, at::Tensor bias, Factors factors);

    void reserve(ProductMemory& memory, std::int64_t rows) const;
    void put(ProductMemory& memory, std::int64_t row, const float* values) const;
    /// Gives the sink each row's result in turn. The sink may put that same row into any layer.
    void multiply(ProductMemory& memory, const RowSink& sink) const;

private:
    Factors m_factors;
    std::int64_t m_inputs;
    std::int64_t m_outputs;
    at::Tensor m_bias;
    std::variant<RightFactor, ByteFactor> m_weight;
};

} // namespace epilogue::ml
