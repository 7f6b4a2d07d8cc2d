// The clustering that the page shows: what was found, what the user has written about it, and undo.
#pragma once

#include "core/clusters/results.h"
#include "core/results/by_cluster.h"
#include "ui/workspace/own_story.h"
#include "ui/workspace/workspace.h"

#include <QUndoStack>

namespace epilogue {

class ClusterSession : public QObject {
    Q_OBJECT

public:
    struct Contents {
        std::optional<RunId> run;
        std::optional<DatasetId> dataset;
        std::optional<Clustering> clustering;
        std::int64_t version = 0;
        std::shared_ptr<const PlacedStories> corpus;
        std::shared_ptr<const PlacedStories> stories; ///< The shown dataset's. Null until it is placed.
        std::map<int, ClusterNote> notes;
        std::map<int, QString> arcs;
    };

    ClusterSession(Workspace& workspace, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const Contents& contents() const { return m_contents; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    /// Empty until wantSystems() has been answered, and for stories without answers.
    [[nodiscard]] const std::vector<SystemByCluster>& systems() const { return m_systems; }
    /// The selected story, if it is among those shown.
    [[nodiscard]] std::optional<int> current() const;
    /// "3  school, test, class"
    [[nodiscard]] QString titleOf(int cluster) const;
    [[nodiscard]] ClusterNote noteOf(int cluster) const;

    /// Reads whatever has changed of this run and dataset.
    void update(const Run& run, DatasetId dataset);
    /// Does nothing if it has been asked already, unless `again`.
    void wantSystems(bool again = false);
    void select(int story);
    void setNote(int cluster, const ClusterNote& note);
    void setArc(const std::vector<int>& stories, const QString& arc);

Q_SIGNALS:
    /// Other stories, clusters or map. `sameStories` if the run and the dataset are as before.
    void storiesChanged(bool sameStories);
    /// Anything at all, after storiesChanged() if that is due too.
    void changed();

private:
    void adopt(Contents contents);

    Workspace& m_workspace;
    OwnStory m_story{m_workspace};
    Contents m_contents;
    std::vector<SystemByCluster> m_systems;
    std::optional<Overview> m_systemsFor;
    JobChannel m_systemsJob;
    QUndoStack m_undo;
    Channel m_loading;
};

} // namespace epilogue
