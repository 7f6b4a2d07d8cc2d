// Runs the adversarial filter, plots what it achieves and saves the items that are left.
#pragma once

#include "core/bias/adversarial_filter.h"
#include "ui/bias/audit_tab.h"
#include "ui/widgets/picker.h"

namespace epilogue {

class CurveChart;
class Placeholder;

class FilterTab : public AuditTab {
    Q_OBJECT

public:
    explicit FilterTab(AuditSession& session);

private:
    void display() override;
    void start();
    void plot(const Filtering& filtering);
    void listItems();
    void save();

    CurveChart* m_chart;
    Picker<int>* m_kept;
    Placeholder* m_placeholder = nullptr;
    Filtering m_filtering;
    bool m_running = false;
    Channel m_channel;
};

} // namespace epilogue
