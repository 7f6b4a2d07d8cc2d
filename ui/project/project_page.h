// The Overview page: a scorecard for each dataset, and what to do next.
#pragma once

#include "ui/project/next_step.h"
#include "ui/project/scorecard_keeper.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;

namespace epilogue {

class IntervalTable;
class Placeholder;

class ProjectPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit ProjectPage(Workspace& workspace);

private:
    void refresh() override;
    void setUpTable();
    /// Adds the dataset, and its versions beneath it.
    void addRows(std::vector<IntervalRow>& rows, const Dataset& root);
    [[nodiscard]] QString conclusion() const;

    ScorecardKeeper m_cards;
    std::vector<DatasetId> m_listed; ///< The dataset in each row.
    bool m_auditSeen = false;        ///< Since the project was opened.
    NextStep m_step;
    QLabel* m_conclusion;
    QLabel* m_stepHeading;
    QLabel* m_stepText;
    QPushButton* m_stepButton;
    IntervalTable* m_table;
    Placeholder* m_placeholder;
    QWidget* m_datasetButtons;
    bool m_refreshing = false; ///< The table's current row moves by itself while rows come and go.
};

} // namespace epilogue
