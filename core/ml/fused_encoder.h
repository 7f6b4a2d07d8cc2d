// Sentence vectors on the CPU at full speed. TransformerEncoder is the plain path that it is tested against.
#pragma once

#include "core/ml/transformer.h"

namespace epilogue::ml {

/// The number format of the factors of an encoder's matrix products.
enum class Factors : std::uint8_t { Fp32, Bf16, Int8 };

/// Each thread takes a few texts through all layers by itself, so that their states stay in its cache and no
/// thread waits for another. Nothing is padded. In Int8 each token has a scale of its own, so a text's vector
/// does not depend on the texts beside it.
class FusedEncoder {
public:
    /// Whether the model is BERT, DistilBERT or RoBERTa with the exact GELU.
    [[nodiscard]] static bool supports(const TransformerShape& shape);

    /// Throws std::invalid_argument if a weight is missing or does not fit the shape.
    FusedEncoder(const TransformerShape& shape, const WeightSource& source, Factors factors);
    ~FusedEncoder();

    /// A row for each text. Several threads may call it at once.
    [[nodiscard]] Array embed(std::span<const TokenSequence> texts, Summary summary) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
