// What the form calls the models, and the three ways in which it starts.
#pragma once

#include "core/runs/run_request.h"

namespace epilogue {

enum class Approach : std::uint8_t { EndingsOnly, WholeStory, LanguageModel };

/// "Small transformer (reader)". A model with no plain name goes by its key alone.
[[nodiscard]] QString modelTitle(const QString& key);

/// The key of the model that an approach starts with.
[[nodiscard]] QString firstModelFor(Approach approach);
/// Nothing if the request's options are invalid.
[[nodiscard]] std::optional<Approach> approachOf(const RunRequest& request);

} // namespace epilogue
