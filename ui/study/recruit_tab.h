// The three ways to get answers: by link, by sheets, and at this computer.
#pragma once

#include "core/study/results.h"
#include "ui/workspace/workspace.h"

class QLabel;
class QPushButton;

namespace epilogue {

class LinkPanel;

class RecruitTab : public QWidget {
    Q_OBJECT

public:
    explicit RecruitTab(Workspace& workspace);

    void setStudy(const Study& study, std::span<const ParticipantResult> people, bool full);

private:
    void addMany();
    void writeSheets();
    void collect();

    Workspace& m_workspace;
    Study m_study;
    LinkPanel* m_link;
    QPushButton* m_write;
    QLabel* m_turnout;
};

} // namespace epilogue
