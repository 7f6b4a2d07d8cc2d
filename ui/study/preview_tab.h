// The study as a participant would see it. Nothing is stored.
#pragma once

#include "ui/workspace/workspace.h"

class QFrame;

namespace epilogue {

class PreviewTab : public QWidget {
    Q_OBJECT

public:
    explicit PreviewTab(Workspace& workspace);

    void setStudy(const Study& study);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void restart();

    Workspace& m_workspace;
    Study m_study;
    QFrame* m_frame;
    QPointer<QWidget> m_screen;
    Channel m_loading;
};

} // namespace epilogue
