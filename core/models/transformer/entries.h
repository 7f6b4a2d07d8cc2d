// The catalogue entries that rest on a pretrained transformer.
#pragma once

#include "core/runs/model_entry.h"

namespace epilogue {

[[nodiscard]] ModelEntry readerEntry();
[[nodiscard]] ModelEntry transformerEntry();
[[nodiscard]] ModelEntry zeroShotEntry();

} // namespace epilogue
