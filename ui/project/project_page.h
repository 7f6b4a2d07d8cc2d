// The Project page: the datasets, and what to do next.
#pragma once

#include "ui/project/next_step.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class Placeholder;
class TextTableModel;

class ProjectPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit ProjectPage(Workspace& workspace);

private:
    void refresh() override;
    void setUpTable();
    [[nodiscard]] QStringList cellsOf(const Dataset& dataset) const;

    NextStep m_step;
    QLabel* m_stepHeading;
    QLabel* m_stepText;
    QPushButton* m_stepButton;
    TextTableModel* m_model;
    QTableView* m_table;
    Placeholder* m_placeholder;
    QWidget* m_datasetButtons;
    bool m_refreshing = false; ///< The table's current row moves by itself while rows come and go.
};

} // namespace epilogue
