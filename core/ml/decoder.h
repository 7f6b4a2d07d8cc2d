// Language models of the Llama and Qwen families, used as they are.
#pragma once

#include "core/ml/device.h"
#include "core/ml/transformer_shape.h"

#include <span>

namespace epilogue::ml {

struct DecoderShape {
    int layers = 0;
    int heads = 0;
    int keyHeads = 0; ///< Each serves an equal share of the heads.
    int headSize = 0;
    int hiddenSize = 0;
    int innerSize = 0;
    int vocabulary = 0;
    double epsilon = 1e-6;
    std::vector<float>
        frequencies;        ///< For each pair of a head's values, the angle that one position turns it by.
    bool tiesWords = false; ///< The table of input words also gives the logits.

    [[nodiscard]] double weightCount() const;
};

/// A weight as its file holds it, so that one of 16 bits is never widened on its way in.
struct StoredWeight {
    enum class Type : std::uint8_t { Fp32, Fp16, Bf16 };

    std::vector<std::int64_t> shape;
    Type type = Type::Fp32;
    const void* values = nullptr; ///< Little-endian. Valid until the source is gone.
};

/// Gives a weight by its name in a Hugging Face checkpoint, or nothing if there is none.
using StoredWeightSource = std::function<std::optional<StoredWeight>(const std::string& name)>;

class Decoder {
public:
    /// Biases, and norms of queries and keys, are used where the source has them. Throws
    /// std::invalid_argument if another weight is missing, or any does not fit the shape.
    Decoder(const DecoderShape& shape, const StoredWeightSource& source, const Compute& compute = {});
    ~Decoder();

    /// The natural logarithm of the probability of each ending of each story, end to end. What a story's
    /// endings start with alike is computed once, and so is its context.
    [[nodiscard]] std::vector<float> logLikelihoods(std::span<const Continuations> stories) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace epilogue::ml
