// The Results page: every system on the selected items, and the ways to get that out.
#pragma once

#include "core/results/standings.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QTableView;
class QTabWidget;

namespace epilogue {

class AuditSession;
class BarChart;
class PairTab;
class Placeholder;

class ResultsPage : public WorkspaceView {
    Q_OBJECT

public:
    ResultsPage(Workspace& workspace, AuditSession& session);

private:
    void refresh() override;
    void addTabs();
    void offerItemsWithAnswers();
    void display();
    void compare(int system);
    void importPredictions();
    void saveReport();

    AuditSession* m_session;
    std::pair<std::shared_ptr<const Audit>, std::vector<Study>>
        m_basis; ///< Of the standings that were asked for.
    std::shared_ptr<const Standings> m_standings;
    Channel m_channel;
    bool m_displaying = false;
    QLabel* m_conclusion;
    QLabel* m_legend;
    QTabWidget* m_tabs;
    QTableView* m_table;
    BarChart* m_chart;
    QTableView* m_published;
    PairTab* m_pair;
    QWidget* m_commands;
    Placeholder* m_placeholder = nullptr;
};

} // namespace epilogue
