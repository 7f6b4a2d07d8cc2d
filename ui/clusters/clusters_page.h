// The Clusters page: start an atlas or a deep clustering, and explore either.
#pragma once

#include "ui/widgets/picker.h"
#include "ui/workspace/workspace_view.h"

class QLabel;
class QPushButton;
class QTabWidget;

namespace epilogue {

class AtlasSession;
class ClusterSession;
class Placeholder;
class RunLauncher;
class StagesTab;

class ClustersPage : public WorkspaceView {
    Q_OBJECT

public:
    explicit ClustersPage(Workspace& workspace);

private:
    void refresh() override;
    void display();
    void displayAtlas();
    void showControls(const Run& run, bool hasStories);
    void explainAbsence(Placeholder& view, const Run& run, bool hasClusters);
    [[nodiscard]] QString summaryOf(const Run& run) const;
    [[nodiscard]] QLayout* makeUndoButtons();
    void showRun(RunId run);
    void createClustering();
    void placeDataset();
    void exportStories();
    void removeClustering();
    [[nodiscard]] const Run* currentRun() const;

    ClusterSession* m_session;
    AtlasSession* m_atlas;
    RunLauncher* m_launcher;
    Picker<RunId>* m_run;
    Picker<DatasetId>* m_dataset; ///< The page's own choice, which other pages do not follow.
    QLabel* m_summary;
    QPushButton* m_resume;
    QPushButton* m_export;
    QPushButton* m_delete;
    QTabWidget* m_tabs;
    StagesTab* m_stages;
    QWidget* m_panel;
    std::vector<Placeholder*> m_storyViews; ///< The tabs that need the dataset's stories placed.
    Placeholder* m_atlasPlace = nullptr;
    Placeholder* m_placeholder = nullptr;
    std::optional<RunId> m_awaited; ///< A new run, whose curves are shown until it has clusters.
    std::optional<RunId> m_shown;
};

} // namespace epilogue
