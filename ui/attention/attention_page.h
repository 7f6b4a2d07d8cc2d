// The Attention page: what a run looks at, in one story and over a whole dataset.
#pragma once

#include "ui/workspace/workspace_view.h"

class QTabWidget;

namespace epilogue {

class Placeholder;

class AttentionPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit AttentionPage(Workspace& workspace);

    void showCurrentItem();

private:
    void refresh() override;

    QTabWidget* m_tabs;
    Placeholder* m_placeholder;
};

} // namespace epilogue
