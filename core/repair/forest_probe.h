// A probe of another kind than the audit's, which no editor shows, so that no writer can have learned to fool
// it.
#pragma once

#include "core/base/progress.h"
#include "core/systems/system.h"

namespace epilogue {

/// A random forest on the endings' words and lengths, cross-validated on these items and kept in the project.
/// It has no choices if the items are too few.
[[nodiscard]] System forestProbeFor(Project& project, const LabelledItems& labelled,
                                    const Monitor& monitor = {});

} // namespace epilogue
