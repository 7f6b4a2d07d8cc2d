// The layers that BERT, DistilBERT, RoBERTa, ModernBERT and GPT-2 share.
#pragma once

#include "core/ml/internal/dropout.h"
#include "core/ml/internal/linear.h"
#include "core/ml/internal/token_batch.h"
#include "core/ml/internal/transformer_weights.h"

namespace epilogue::ml {

/// Enough to run products at full speed, and few enough for a batch to take about a second on two cores.
inline constexpr std::size_t tokensInABatch = 2304;

struct Pass {
    Precision precision = Precision::Fp32; ///< A frozen network ignores it, and keeps its own.
    Dropout dropout;
    std::vector<at::Tensor>* attention = nullptr; ///< Gets each layer's weights, padded.
    at::Tensor wordScales; ///< If defined, a column with a factor for each token's word vector.
    /// Only the states of each text's last part are read, so the last layer spares the other tokens its
    /// products.
    bool lastPartsOnly = false;
};

class TransformerNetwork {
public:
    /// The tensors are on the device.
    TransformerNetwork(const TransformerShape& shape, const Tensors& tensors, const Compute& compute,
                       Use use);

    [[nodiscard]] const TransformerShape& shape() const { return m_shape; }
    [[nodiscard]] const Compute& compute() const { return m_compute; }
    [[nodiscard]] const at::Tensor& wordTable() const { return m_words; }

    /// A row for each token.
    [[nodiscard]] at::Tensor states(const TokenBatch& batch, const Pass& pass) const;
    /// Layers x heads x tokens: where the second text's tokens look, on average.
    [[nodiscard]] Array attentionOf(const TokenSequence& text) const;

private:
    /// Without a weight, it leaves its input as it is.
    struct Norm {
        at::Tensor weight;
        at::Tensor bias;
    };
    struct Layer {
        Dense mix;
        Dense merge;
        Dense widen;
        Dense narrow;
        Norm norm1;
        Norm norm2;
        std::optional<RotaryLayer> rotary;
    };

    [[nodiscard]] at::Tensor normalised(const at::Tensor& values, const Norm& norm) const;
    /// Before the heads are merged, with a row for each place of the padded batch.
    [[nodiscard]] at::Tensor attend(const Layer& layer, const at::Tensor& states,
                                    const TokenBatch::Padding& padding, const Pass& pass) const;
    [[nodiscard]] at::Tensor feedForward(const Layer& layer, const at::Tensor& states,
                                         const Pass& pass) const;
    /// If `rows` is defined, the other rows of the result are 0.
    [[nodiscard]] at::Tensor apply(const Layer& layer, const at::Tensor& states,
                                   const TokenBatch::Padding& padding, const Pass& pass,
                                   const at::Tensor& rows) const;

    TransformerShape m_shape;
    Compute m_compute;
    at::Tensor m_words;
    at::Tensor m_positions;
    at::Tensor m_types;
    Norm m_inputNorm;
    Norm m_outputNorm;
    std::vector<Layer> m_layers;
};

[[nodiscard]] Tensors movedTo(Device device, Tensors tensors);

/// For each text, the mean state of its last part: the second, or the whole if there is only one.
[[nodiscard]] at::Tensor meanOfLastPart(const at::Tensor& states, const TokenBatch& batch,
                                        const Compute& compute);

} // namespace epilogue::ml
