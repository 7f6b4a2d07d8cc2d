// The live curves of each stage of a clustering.
#pragma once

#include "core/project/metrics.h"
#include "ui/workspace/workspace_view.h"

namespace epilogue {

class ChartLegend;
class CurveChart;

class StagesTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit StagesTab(Workspace& workspace);

    void setRun(RunId run);

private:
    void refresh() override;
    void plot(RunCurves curves);

    std::optional<RunId> m_run;
    RunCurves m_curves;
    ChartLegend* m_legend;
    CurveChart* m_skipThoughts;
    CurveChart* m_layers;
    CurveChart* m_stack;
    CurveChart* m_divergence;
    CurveChart* m_changed;
    Channel m_reading;
};

} // namespace epilogue
