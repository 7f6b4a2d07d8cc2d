// Weights in the safetensors format, which holds only numbers and so is safe to take from other people.
#pragma once

#include "core/ml/weights.h"

#include <QByteArray>

namespace epilogue {

[[nodiscard]] QByteArray toSafetensors(const ml::Weights& weights);
/// Reads 32-bit floats. Throws if the bytes are damaged.
[[nodiscard]] ml::Weights fromSafetensors(QByteArrayView bytes);

} // namespace epilogue
