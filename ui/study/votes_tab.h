// A study item by item: the votes, the times and the notes.
#pragma once

#include "core/study/results.h"
#include "ui/workspace/workspace.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class VotesTab : public QWidget {
    Q_OBJECT

public:
    explicit VotesTab(Workspace& workspace);

    void setResults(std::shared_ptr<const StudyData> shown, const StudyResults& results);

private:
    void showCurrent();

    std::shared_ptr<const StudyData> m_data;
    StudyResults m_results;
    std::vector<int> m_positions; ///< Of the rows.
    std::vector<int> m_toFix;
    QLabel* m_conclusion;
    QPushButton* m_fix;
    QTableView* m_table;
    QLabel* m_item;
};

} // namespace epilogue
