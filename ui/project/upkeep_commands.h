// What the window can do to a project file as a whole.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

void askToSaveCopy(Workspace& workspace, QWidget* parent);
void askToMerge(Workspace& workspace, QWidget* parent);
void askToReclaimSpace(Workspace& workspace, QWidget* parent);

[[nodiscard]] QString projectFilter();

} // namespace epilogue
