// Stops runs wherever they are carried out.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

/// Those of this window stop, and those at Slurm are cancelled. Any other is left alone.
void stopRuns(Workspace& workspace, const std::vector<Run>& runs);

} // namespace epilogue
