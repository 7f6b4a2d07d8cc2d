// The list of runs, which is the charts' legend, with the buttons that act on the selected ones.
#pragma once

#include "core/runs/run_request.h"
#include "ui/train/run_table.h"
#include "ui/workspace/workspace_view.h"

namespace epilogue {

class RunList : public WorkspaceView {
    Q_OBJECT

public:
    explicit RunList(Workspace& workspace);

    /// Oldest first.
    [[nodiscard]] std::vector<Run> selectedRuns() const;
    /// The selected run that the page describes.
    [[nodiscard]] std::optional<RunId> currentRun() const;
    void selectRuns(const std::vector<RunId>& runs);
    void setPens(const std::map<RunId, std::size_t>& pens) { m_table->setPens(pens); }
    /// Does what refresh() does, for when the drawer hides the list.
    void readRuns();

Q_SIGNALS:
    void newRunRequested();
    void selectedRunsChanged();
    void resumeRequested(const std::vector<epilogue::Run>& runs);
    void duplicateRequested(const epilogue::RunRequest& request);

private:
    void refresh() override { readRuns(); }
    [[nodiscard]] RunTable::Entry entryOf(const Run& run) const;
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
    RunTable* m_table;
    QAction* m_pause;
    QAction* m_stop;
    QAction* m_duplicate;
    QAction* m_rename;
    QAction* m_dropWeights;
    QAction* m_delete;
};

} // namespace epilogue
