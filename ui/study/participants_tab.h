// A study's participants: how each is doing, and everything that can be done with one.
#pragma once

#include "core/study/results.h"
#include "ui/workspace/workspace.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace epilogue {

class Placeholder;
class TextTableModel;

class ParticipantsTab : public QWidget {
    Q_OBJECT

public:
    explicit ParticipantsTab(Workspace& workspace);

    void setResults(const Study& study, const std::vector<ParticipantResult>& participants);

private:
    [[nodiscard]] const ParticipantResult* current() const;
    void updateButtons();

    void add();
    void excludeFlagged();
    void writePayments();
    void eraseIds();
    void annotate(const ParticipantResult& person);
    void makeSheet(const ParticipantResult& person);
    void toggleExclusion(const ParticipantResult& person);
    void erase(const ParticipantResult& person);

    Workspace& m_workspace;
    Study m_study;
    std::vector<ParticipantResult> m_participants;
    bool m_adding = false;
    TextTableModel* m_model;
    QTableView* m_table;
    Placeholder* m_placeholder;
    QWidget* m_personButtons;
    QPushButton* m_exclude = nullptr;
    QPushButton* m_excludeFlagged = nullptr;
    QList<QPushButton*> m_forOwnStudies; ///< What makes no sense for answers that were collected elsewhere.
};

} // namespace epilogue
