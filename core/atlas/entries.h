// The catalogue entries of the story atlas, and of the model that chooses endings by arcs.
#pragma once

#include "core/runs/model_entry.h"

namespace epilogue {

[[nodiscard]] ModelEntry atlasEntry();
[[nodiscard]] ModelEntry arcEntry();

} // namespace epilogue
