// A project's whole audit as a document.
#pragma once

#include "core/base/progress.h"
#include "core/project/ids.h"
#include "core/project/project.h"
#include "core/report/document.h"

#include <optional>

namespace epilogue {

/// Of one dataset, or else of all that have answers. It trains and scores nothing.
[[nodiscard]] Document makeReport(Project& project, std::optional<DatasetId> only,
                                  const Monitor& monitor = {});

} // namespace epilogue
