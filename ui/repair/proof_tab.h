// A version beside an earlier one: fresh probes, the cues that went and came, and every change.
#pragma once

#include "core/repair/proof.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class BarChart;
class ChangeList;
class Placeholder;

class ProofTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit ProofTab(Workspace& workspace);

private:
    void refresh() override;
    void showWhyEmpty(const Dataset* dataset);
    void prove(const ProofRequest& request);
    void display();
    void plot();
    void lookDeeper();
    void startStudy();

    std::optional<std::pair<ProofRequest, Overview>> m_asked;
    std::shared_ptr<const Proof> m_proof;
    QLabel* m_headline;
    QLabel* m_detail;
    Picker<DatasetId>* m_against;
    Picker<bool>* m_onlyChanged;
    BarChart* m_chart;
    QTableView* m_cues;
    Placeholder* m_cuesPlace;
    ChangeList* m_changes;
    QPushButton* m_deeper;
    QPushButton* m_study;
    Placeholder* m_placeholder = nullptr;
    JobChannel m_proving;
    bool m_climbing = false;
};

} // namespace epilogue
