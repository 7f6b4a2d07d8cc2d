// The heaviest features of the style probe, or of a run that has features.
#pragma once

#include "ui/bias/audit_tab.h"
#include "ui/widgets/picker.h"

namespace epilogue {

class BarChart;

class FeaturesTab : public AuditTab {
    Q_OBJECT

public:
    explicit FeaturesTab(AuditSession& session);

private:
    void display() override;
    void plot(const std::vector<WeightedFeature>& features);

    Picker<RunId>* m_source;
    BarChart* m_right;
    BarChart* m_wrong;
    Channel m_channel;
};

} // namespace epilogue
