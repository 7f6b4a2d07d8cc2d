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
struct AuditVisit {
    bool seen = false; ///< Since the project was opened.
    std::function<void()> open;
};

[[nodiscard]] NextStep nextStep(Workspace& workspace, const AuditVisit& audit);

} // namespace epilogue
