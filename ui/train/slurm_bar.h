// Says which runs are at Slurm and whether the window is in touch with it, and offers to connect.
#pragma once

#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;

namespace epilogue {

class SlurmBar : public WorkspaceView {
    Q_OBJECT

public:
    explicit SlurmBar(Workspace& workspace);

private:
    void refresh() override;
    [[nodiscard]] QString lineFor(const QString& host) const;

    QLabel* m_text;
    QPushButton* m_connect;
    QWidget* m_frame;
};

} // namespace epilogue
