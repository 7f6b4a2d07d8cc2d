// Splits the items by what an ending-only model gets right, and shows every system on both parts.
#pragma once

#include "ui/bias/audit_tab.h"
#include "ui/widgets/picker.h"

class QPushButton;

namespace epilogue {

class TextTableModel;

class DifficultyTab : public AuditTab {
    Q_OBJECT

public:
    explicit DifficultyTab(AuditSession& session);

private:
    void display() override;
    void saveSlices();

    Picker<QString>* m_judge;
    QPushButton* m_save;
    TextTableModel* m_model;
    DifficultySplit m_split;
};

} // namespace epilogue
