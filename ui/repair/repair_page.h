// The Repair page: edit a dataset into a new version, check that it is better, and release it.
#pragma once

#include "ui/repair/repair_session.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace epilogue {

class EditTab;
class Placeholder;

class RepairPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit RepairPage(Workspace& workspace);

    void fix(DatasetId dataset, RepairQueue queue);

private:
    void refresh() override;
    QWidget* makeDraftBar();
    void showDraftState();
    void showRunningScore();
    void askToSave();
    void askToRelease();

    RepairSession* m_session;
    Picker<DatasetId>* m_dataset;
    QLabel* m_state;
    QLabel* m_score;
    QPushButton* m_release;
    QAction* m_discard = nullptr;
    QPushButton* m_save = nullptr;
    EditTab* m_edit = nullptr;
    QTabWidget* m_tabs = nullptr;
    Placeholder* m_placeholder = nullptr;
    Channel m_scoring;
    SerialWorker m_scorer;
};

} // namespace epilogue
