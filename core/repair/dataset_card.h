// The README of a released dataset: what it holds, what its audit found, and how it was repaired.
#pragma once

#include "core/base/progress.h"
#include "core/project/datasets.h"

namespace epilogue {

/// In Markdown, with the header that the Hugging Face Hub reads. `task` is the harness's name for it, if it
/// has one.
[[nodiscard]] QString datasetCard(Project& project, const Dataset& dataset, const QString& task,
                                  const Monitor& monitor = {});

} // namespace epilogue
