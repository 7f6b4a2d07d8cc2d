// A sweep's conclusion, its accuracy against each option, and the table of its settings.
#pragma once

#include "core/data/tables/table.h"
#include "core/runs/sweep_results.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QTableView;

namespace epilogue {

class Placeholder;
class SweepPlot;

class SweepTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit SweepTab(Workspace& workspace);

    void showSweep(SweepId sweep);

Q_SIGNALS:
    void curvesRequested(const std::vector<epilogue::RunId>& runs);
    void resumeRequested(const std::vector<epilogue::Run>& runs);

private:
    void refresh() override;
    void display();
    void showSettings(const Table& table);

    void requestCurves();

    Picker<SweepId>* m_sweep;
    QLabel* m_conclusion;
    QLabel* m_cautions;
    SweepPlot* m_plot;
    QWidget* m_plotFrame;
    QBoxLayout* m_tablePlace;
    QTableView* m_table = nullptr;
    QStringList m_header;
    QPushButton* m_curves;
    QPushButton* m_stop;
    QPushButton* m_resume;
    QPushButton* m_test;
    Placeholder* m_placeholder = nullptr;
    SweepResults m_results;
    std::vector<RunId> m_comparedRuns; ///< The finished runs that the p-values are of.
    std::map<QStringList, std::optional<double>> m_pValues;
    Channel m_comparing;
};

} // namespace epilogue
