// Stores the state of a fold between two epochs, as named parts. A run has at most one such point.
#pragma once

#include "core/project/ids.h"
#include "core/project/project.h"

namespace epilogue {

void saveResumePart(Project& project, RunId run, const QString& name, const QByteArray& bytes);
/// Empty if there is none.
[[nodiscard]] QByteArray loadResumePart(Project& project, RunId run, const QString& name);
void clearResumePoint(Project& project, RunId run);

} // namespace epilogue
