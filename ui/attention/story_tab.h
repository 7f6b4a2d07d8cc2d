// One story under one run, rescored as it is edited.
#pragma once

#include "core/explanations/explanation.h"
#include "ui/workspace/workspace_view.h"

class QPushButton;

namespace epilogue {

class ExplanationView;
class Placeholder;
class StoryEditor;
class ViewChoice;

class StoryTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit StoryTab(Workspace& workspace);
    ~StoryTab() override;

private:
    /// A run as far as it has trained.
    using RunVersion = std::pair<RunId, std::vector<FoldSummary>>;

    void refresh() override;
    void loadCurrentItem();
    void startNewStory();
    void rescore();

    ViewChoice* m_choice;
    ExplanationView* m_view;
    Placeholder* m_placeholder;
    StoryEditor* m_editor;
    QPushButton* m_revert;
    std::optional<ItemRef> m_selected;
    std::optional<ItemRef> m_origin; ///< What the editor's story came from; nothing for a new one.
    bool m_newItem = true;           ///< Not yet shown, so the endings to compare are still to be chosen.
    std::optional<RunVersion> m_version;
    std::optional<std::pair<RunVersion, TrainedRun>> m_loaded; ///< Belongs to the scoring thread.
    std::stop_source m_outdated; ///< Ends a long explanation that nobody waits for any more.
    QTimer m_slow;
    Channel m_loading;
    ProjectThread m_scoring; // A thread apart, so that a long search never delays a keystroke.
    Channel m_explaining;    // After it, so that waiting work is dropped before the thread is joined.
};

} // namespace epilogue
