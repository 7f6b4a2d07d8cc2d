// What the selected run leans on in the plots of a dataset or slice: sentence positions, and words with their
// items.
#pragma once

#include "core/explanations/reliance.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class BarChart;
class ItemList;
class Placeholder;

class RelianceTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit RelianceTab(Workspace& workspace);

private:
    void refresh() override;
    void measure();
    void display();
    void listItems();

    QLabel* m_conclusion;
    BarChart* m_chart;
    QTableView* m_words;
    Placeholder* m_wordsPlace;
    ItemList* m_list;
    Placeholder* m_placeholder;
    Picker<int>* m_sample;
    QPushButton* m_measure;
    std::optional<std::pair<AnalysisSubject, RunStatus>> m_subject;
    std::optional<Reliance> m_reliance;
    Channel m_loading;
    JobChannel m_measuring;
};

} // namespace epilogue
