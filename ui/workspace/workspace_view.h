// The base of pages and panels: a widget that brings itself up to date with the workspace when visible.
#pragma once

#include "ui/workspace/workspace.h"

#include <QEvent>
#include <QWidget>

namespace epilogue {

class WorkspaceView : public QWidget {
public:
    explicit WorkspaceView(Workspace& workspace) : m_workspace(workspace) {
        connect(&workspace, &Workspace::changed, this, &WorkspaceView::refreshIfVisible);
    }

protected:
    /// Called often, so it must do little when nothing that it shows has changed.
    virtual void refresh() = 0;

    void refreshIfVisible() {
        if (isVisible()) {
            refresh();
        }
    }

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const Overview& overview() const { return m_workspace.overview(); }
    [[nodiscard]] const Selection& selection() const { return m_workspace.selection(); }

    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange) {
            refreshIfVisible();
        }
    }

private:
    Workspace& m_workspace;
};

} // namespace epilogue
