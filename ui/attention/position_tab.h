// Cai's Figure 2 for the selected run and dataset or slice.
#pragma once

#include "core/explanations/attention_profile.h"
#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class ChartLegend;
class CurveChart;
class Placeholder;

class PositionTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit PositionTab(Workspace& workspace);

private:
    void refresh() override;
    void compute(const AnalysisSubject& subject);
    void plot(const AttentionProfile& profile);

    ChartLegend* m_legend;
    CurveChart* m_chart;
    QLabel* m_caption;
    Placeholder* m_placeholder;
    std::optional<JobId> m_job;
    Channel m_channel;
};

} // namespace epilogue
