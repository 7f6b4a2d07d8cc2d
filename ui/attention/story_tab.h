// One story under a run, and perhaps a pinned second one, rescored as it is edited.
#pragma once

#include "ui/attention/story_drafts.h"
#include "ui/attention/story_reader.h"
#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

#include <QElapsedTimer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace epilogue {

class HeatLegend;
class MapChoice;
class StorySheet;

class StoryTab : public WorkspaceView {
    Q_OBJECT

public:
    explicit StoryTab(Workspace& workspace);

private:
    void layOut();
    void refresh() override;
    void loadCurrentItem();
    void present(std::optional<ItemRef> origin, const Item& original);
    void keepEdit();
    void revert();
    void showEditCommands();
    void rescore();
    void readWithPinnedRun();
    void display();
    void offerContests(const StoryReading& reading);
    [[nodiscard]] std::optional<RunVersion> versionOf(std::optional<RunId> run) const;

    MapChoice* m_choice;
    StorySheet* m_sheet;
    HeatLegend* m_legend;
    QLabel* m_status;
    QProgressBar* m_progress;
    Picker<RunId>* m_pin;
    std::array<Picker<int>*, 2> m_sides{};
    QPushButton* m_revert;
    QLabel* m_kept;
    QPushButton* m_save;
    StoryDrafts m_drafts;
    std::optional<ItemRef> m_selected;
    std::optional<ItemRef> m_origin; ///< What the sheet's story came from; nothing for a new one.
    Item m_original;
    std::optional<Contest>
        m_contest; ///< Stays while a story is edited, so that the colours keep their meaning.
    std::array<std::optional<RunVersion>, 2> m_versions; ///< Of the page's run, and the pinned one.
    QElapsedTimer m_sinceAsked;
    QTimer m_whileBusy;
    Channel m_loading;
    StoryReader m_own;
    StoryReader m_pinned;
};

} // namespace epilogue
