// The table of runs, with the buttons that act on the selected ones.
#pragma once

#include "core/runs/run_request.h"
#include "ui/workspace/workspace_view.h"

class QTableView;

namespace epilogue {

class TextTableModel;

class RunList : public WorkspaceView {
    Q_OBJECT

public:
    explicit RunList(Workspace& workspace);

    /// Oldest first.
    [[nodiscard]] std::vector<Run> selectedRuns() const;
    void selectRuns(const std::vector<RunId>& runs);

Q_SIGNALS:
    void selectedRunsChanged();
    void resumeRequested(const std::vector<epilogue::Run>& runs);
    void duplicateRequested(const epilogue::RunRequest& request);

private:
    void refresh() override;
    void updateActions();
    [[nodiscard]] QStringList cellsOf(const Run& run) const;
    [[nodiscard]] QString statusCell(const Run& run) const;
    [[nodiscard]] std::vector<JobStatus> selectedJobs() const;

    void togglePause();
    void stop();
    void askToMarkInterrupted(const Run& run);
    void rename();
    void dropSelectedWeights();
    void remove();

    TextTableModel* m_model;
    QTableView* m_table;
    QAction* m_pause;
    QAction* m_stop;
    QAction* m_duplicate;
    QAction* m_rename;
    QAction* m_dropWeights;
    QAction* m_delete;
};

} // namespace epilogue
