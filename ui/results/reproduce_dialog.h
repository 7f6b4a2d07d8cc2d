// Shows what reproducing the two papers would run and how long it would take, and queues it.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

/// `parent` must live as long as the workspace's pages do.
void askToReproduce(Workspace& workspace, QWidget* parent);

} // namespace epilogue
