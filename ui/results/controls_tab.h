// What the selected run makes of the items once their plots are removed, shuffled or swapped.
#pragma once

#include "core/runs/controls.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QTableView;

namespace epilogue {

class ItemList;
class Placeholder;

class ControlsTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit ControlsTab(Workspace& workspace);

Q_SIGNALS:
    void computed();

private:
    void refresh() override;
    void display(const AnalysisSubject& subject, const std::optional<std::vector<ControlResult>>& results);
    void list();

    QLabel* m_title;
    QTableView* m_table;
    ItemList* m_list;
    Placeholder* m_placeholder = nullptr;
    std::optional<AnalysisSubject> m_shown;
    Run m_run; ///< Resuming it makes its controls stale.
    std::vector<ControlResult> m_results;
    std::optional<JobId> m_job;
    Channel m_channel;
};

} // namespace epilogue
