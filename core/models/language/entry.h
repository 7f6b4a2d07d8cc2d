// The catalogue entry for a language model in the engine or behind a server.
#pragma once

#include "core/runs/model_entry.h"

namespace epilogue {

[[nodiscard]] ModelEntry languageModelEntry();

} // namespace epilogue
