// The shape of a Llama or Qwen model, from its config.json.
#pragma once

#include "core/ml/decoder.h"
#include "core/pretrained/config_reader.h"

namespace epilogue {

/// Refuses, by name, an architecture or a setting that is not supported.
[[nodiscard]] ml::DecoderShape decoderShapeFrom(const ConfigReader& config);

/// Throws, with both figures, if the model's weights and its work cannot fit into the machine's memory.
void requireRoomFor(const ml::DecoderShape& shape, int bytesPerWeight, const QString& name);

} // namespace epilogue
