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
    void collect();
    void annotate(const ParticipantResult& person);
    void makeSheet(const ParticipantResult& person);
    void toggleExclusion(const ParticipantResult& person);
    void erase(const ParticipantResult& person);

    Workspace& m_workspace;
    Study m_study;
    std::vector<ParticipantResult> m_participants;
    TextTableModel* m_model;
    QTableView* m_table;
    Placeholder* m_placeholder;
    QWidget* m_personButtons;
    QPushButton* m_exclude = nullptr;
};

} // namespace epilogue
