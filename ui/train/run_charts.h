// The loss and held-out accuracy of some runs, kept up to date as they train.
#pragma once

#include "ui/train/run_pens.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class ChartLegend;
class CurveChart;

/// A chart with nothing to draw is not shown.
class RunCharts : public WorkspaceView {
    Q_OBJECT

public:
    explicit RunCharts(Workspace& workspace);

    /// The current run's curves are emphasised, and its raw loss is drawn.
    void setRuns(std::vector<Run> runs, std::optional<RunId> current);
    [[nodiscard]] const RunPens& pens() const { return m_pens; }

Q_SIGNALS:
    void pensChanged();

private:
    struct Plotted;

    void refresh() override;
    void plot(Plotted plotted);
    void choosePens(Plotted& plotted);
    void showCharts(const Plotted& plotted);

    Picker<Grouping>* m_grouping;
    ChartLegend* m_legend; ///< For exported pictures. On the screen, the list of runs is the legend.
    CurveChart* m_loss;
    CurveChart* m_accuracy;
    QLabel* m_lossNote;
    QLabel* m_accuracyNote;
    QLabel* m_absence;
    QWidget* m_card;
    std::vector<Run> m_runs;
    std::optional<RunId> m_current;
    RunPens m_pens;
    std::map<RunId, RunCurves> m_known;         ///< So that only new points are read.
    std::map<DatasetId, double> m_chanceLevels; ///< So that each dataset is read once.
    Channel m_channel;
};

} // namespace epilogue
