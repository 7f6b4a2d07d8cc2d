// What can be done next with some of a dataset's items, wherever they are listed.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

/// Asks for its name, and says where the slice is to be found.
void askToSaveSlice(Workspace& workspace, QWidget* parent, DatasetId dataset,
                    const std::vector<int>& positions, const QString& suggestion);

} // namespace epilogue
