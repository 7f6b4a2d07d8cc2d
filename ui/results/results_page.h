// The Results page: every system on the selected items, and the ways to get that out.
#pragma once

#include "core/results/standings.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QTableView;
class QTabWidget;

namespace epilogue {

class GroupPlot;
class PairTab;
class Placeholder;
class StandingsView;

class ResultsPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit ResultsPage(Workspace& workspace);

private:
    void refresh() override;
    void addTabs();
    void updateStandings();
    void showStandings(std::shared_ptr<const Standings> standings);
    void offerItemsWithAnswers();
    void display();
    void displayGroups();
    void compare(int system);
    void importPredictions();
    void saveReport();

    std::optional<std::tuple<ItemScope, Overview, std::vector<Study>>> m_asked;
    std::shared_ptr<const Standings> m_standings; ///< Null until there are some for the selected items.
    JobChannel m_job;

    QLabel* m_conclusion;
    QLabel* m_legend;
    QTabWidget* m_tabs;
    StandingsView* m_table;
    QTableView* m_published;
    PairTab* m_pair;
    GroupPlot* m_groups;
    std::shared_ptr<const Standings> m_grouped; ///< What the plot by field points into.
    QWidget* m_commands;
    Placeholder* m_placeholder = nullptr;
};

} // namespace epilogue
