// The weights of a Llama or Qwen model, laid out for its device and precision.
#pragma once

#include "core/ml/decoder.h"
#include "core/ml/internal/linear.h"

namespace epilogue::ml {

struct DecoderLayer {
    Dense mix; ///< Queries, keys and values.
    Dense merge;
    Dense gate;
    Dense widen;
    Dense narrow;
    at::Tensor norm1;
    at::Tensor norm2;
    at::Tensor headNorms; ///< A row for each head of the queries and the keys. Only Qwen3 has them.
};

struct DecoderWeights {
    at::Tensor words;
    at::Tensor frequencies;
    at::Tensor lastNorm;
    Dense toWords;
    std::vector<DecoderLayer> layers;
};

/// The two halves of each head of the queries and keys are interleaved. Throws as Decoder's constructor does.
[[nodiscard]] DecoderWeights readDecoder(const DecoderShape& shape, const StoredWeightSource& source,
                                         const Compute& compute);

} // namespace epilogue::ml
