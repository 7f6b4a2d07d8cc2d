// Advice on what to do next, worked out from what the project holds.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

struct NextStep {
    QString heading;
    QString text;
    QString button;
    std::function<void()> action;
};

/// Small datasets are audited in the background, so the project cannot tell whether the user has read an
/// audit.
[[nodiscard]] NextStep nextStep(Workspace& workspace, bool auditSeen);

} // namespace epilogue
