// Pretrained transformers, used as they are. Several threads may call their const functions at once.
// Constructors throw std::invalid_argument if a weight is missing or does not fit the shape.
#pragma once

#include "core/ml/device.h"
#include "core/ml/transformer_shape.h"

#include <span>

namespace epilogue::ml {

enum class Summary : std::uint8_t { Mean, FirstToken };

class TransformerEncoder {
public:
    /// With `labels`, the checkpoint's sequence classifier is loaded too.
    TransformerEncoder(const TransformerShape& shape, const WeightSource& source, const Compute& compute = {},
                       int labels = 0);
    ~TransformerEncoder();

    /// The last layer's state of each token, which tests compare with a reference.
    [[nodiscard]] Array states(const TokenSequence& text) const;
    /// A row for each text. Texts of like length next to each other go fastest.
    [[nodiscard]] Array embed(std::span<const TokenSequence> texts, Summary summary) const;
    /// For each non-empty list of tokens, the mean of their rows in the input table.
    [[nodiscard]] Array meanInputRows(std::span<const WordIds> spellings) const;
    /// For each text, the probability of each label.
    [[nodiscard]] Array classify(std::span<const TokenSequence> texts) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

class LanguageModel {
public:
    LanguageModel(const TransformerShape& shape, const WeightSource& source, const Compute& compute = {});
    ~LanguageModel();

    /// The natural logarithm of the probability of each ending of each story, end to end.
    [[nodiscard]] std::vector<float> logLikelihoods(std::span<const Continuations> stories) const;
    /// Layers x heads x tokens: where the second text's tokens look, on average.
    [[nodiscard]] Array attention(const TokenSequence& text) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
