// Scores endings by asking a TextModel.
#pragma once

#include "core/models/language/language_options.h"
#include "core/runs/model.h"

namespace epilogue {

/// Settles how the model is asked, and says what a reader of its results must know.
[[nodiscard]] PreparedModel prepareLanguageModel(const LanguageOptions& options, const RunData& data,
                                                 const Monitor& monitor);
[[nodiscard]] std::unique_ptr<Scorer> loadLanguageModel(const LanguageOptions& options,
                                                        const Artifacts& artifacts, ml::Device device);

} // namespace epilogue
