// Reads each family's checkpoints into one set of names and layouts.
#pragma once

#include "core/ml/transformer_shape.h"

#include <ATen/core/Tensor.h>

namespace epilogue::ml {

using Tensors = std::map<std::string, at::Tensor>;

/// "words", and perhaps "positions" and "types"; "norm" and perhaps "lastNorm"; and under "N." each layer's
/// "mix" (queries, keys and values together), "merge", "widen", "narrow", "norm1" and "norm2". All but the
/// tables have a ".weight" and, except in ModernBERT, a ".bias". Throws std::invalid_argument if one is
/// missing or misshapen.
[[nodiscard]] Tensors readTransformer(const TransformerShape& shape, const WeightSource& source);

/// A sequence classifier's "hidden" and "labels" layers. Throws as above.
[[nodiscard]] Tensors readClassifier(const TransformerShape& shape, const WeightSource& source, int labels);

} // namespace epilogue::ml
