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

[[nodiscard]] NextStep nextStep(Workspace& workspace);

} // namespace epilogue
