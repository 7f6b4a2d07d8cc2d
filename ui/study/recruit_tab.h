// The three ways to get answers: by link, by sheets, and at this computer.
#pragma once

#include "ui/workspace/workspace.h"

class QPushButton;

namespace epilogue {

class LinkPanel;

class RecruitTab : public QWidget {
    Q_OBJECT

public:
    explicit RecruitTab(Workspace& workspace);

    void setStudy(const Study& study);

private:
    void addMany();
    void writeSheets();
    void collect();

    Workspace& m_workspace;
    Study m_study;
    LinkPanel* m_link;
    QPushButton* m_write;
};

} // namespace epilogue
