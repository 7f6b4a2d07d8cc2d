// Overlap with the project's other datasets, and flaws within this one.
#pragma once

#include "ui/bias/audit_tab.h"

class QLabel;
class QTableView;

namespace epilogue {

class TextTableModel;

class LeaksTab : public AuditTab {
    Q_OBJECT

public:
    explicit LeaksTab(AuditSession& session);

private:
    void display() override;
    void listCurrent();

    QLabel* m_conclusion;
    TextTableModel* m_model;
    QTableView* m_table;
    std::vector<ItemGroup> m_findings;
};

} // namespace epilogue
