// Says whether the selected run uses the plot, and offers to check one that has not been checked.
#pragma once

#include "ui/widgets/controls.h"
#include "ui/workspace/workspace_view.h"

namespace epilogue {

class PlotUseLine : public WorkspaceView {
    Q_OBJECT

public:
    /// A plain line starts with the run's title, and a heading does not.
    PlotUseLine(Workspace& workspace, Role role);

private:
    void refresh() override;
    void check();

    Role m_role;
    QLabel* m_text;
    QPushButton* m_check;
    JobChannel m_checking;
};

} // namespace epilogue
