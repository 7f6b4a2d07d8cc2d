// Hands the window to a participant.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

/// First asks the researcher for the word that will end the sitting. A null name enrols someone new.
void startSitting(Workspace& workspace, QWidget* parent, const Study& study, const QString& participant);

} // namespace epilogue
