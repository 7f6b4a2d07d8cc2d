// Table 4 of Cai et al.: how far simple rules and the probes get, the most accurate first.
#pragma once

#include "ui/bias/audit_tab.h"

class QLabel;
class QPushButton;

namespace epilogue {

class IntervalTable;

class RulesTab : public AuditTab {
    Q_OBJECT

public:
    explicit RulesTab(AuditSession& session);

private:
    void display() override;
    [[nodiscard]] const System* currentRule() const;
    void showCurrentRule();
    void list(const System& system);
    [[nodiscard]] std::optional<SavedRule> currentSavedRule() const;
    void editRule(const SavedRule& rule);
    void removeRule();
    void editWordLists();

    IntervalTable* m_table;
    QLabel* m_description;
    QPushButton* m_edit;
    QPushButton* m_delete;

    ItemScope m_shownScope;
    QStringList m_ownRules;    ///< The user's rules as last displayed, so that a new one can be selected.
    std::vector<int> m_listed; ///< The system in each row.
};

} // namespace epilogue
