// Offers to score the selected dataset while the selected run has no predictions for it.
#pragma once

#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;

namespace epilogue {

/// Takes no room when there is nothing to offer.
class ScoringPrompt : public WorkspaceView {
    Q_OBJECT

public:
    explicit ScoringPrompt(Workspace& workspace);

private:
    void refresh() override;
    void score();

    QLabel* m_text;
    QPushButton* m_button;
    std::optional<JobId> m_job;
};

} // namespace epilogue
