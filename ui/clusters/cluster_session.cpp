#include "ui/clusters/cluster_session.h"

#include "ui/workspace/project_edit.h"

namespace epilogue {
namespace {

/// The large parts of `known` are kept if they still hold.
ClusterSession::Contents read(Project& project, const Run& run, DatasetId dataset,
                              const ClusterSession::Contents& known) {
    ClusterSession::Contents contents{.run = run.id,
                                      .dataset = dataset,
                                      .clustering = loadClustering(project, run),
                                      .version = clusterResultsVersion(project, run.id),
                                      .notes = loadClusterNotes(project, run.id),
                                      .arcs = loadArcs(project, dataset)};
    const auto placed = [&](DatasetId id) -> std::shared_ptr<const PlacedStories> {
        std::optional<PlacedStories> found =
            contents.clustering ? loadPlacedStories(project, run.id, id) : std::nullopt;
        return found && found->clusters() == std::ssize(contents.clustering->cards)
                   ? std::make_shared<PlacedStories>(std::move(*found))
                   : nullptr;
    };
    const bool current = known.run == run.id && known.version == contents.version && known.corpus;
    contents.corpus = current ? known.corpus : placed(run.spec.train);
    if (dataset == run.spec.train) {
        contents.stories = contents.corpus;
    } else {
        contents.stories = current && known.dataset == dataset ? known.stories : placed(dataset);
    }
    return contents;
}

} // namespace

ClusterSession::ClusterSession(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace) {
    // An edit of something that has been deleted could no longer be undone.
    connect(&workspace, &Workspace::changed, this, [this, held = std::size_t{0}]() mutable {
        const std::size_t now = m_workspace.overview().runs.size() + m_workspace.overview().datasets.size();
        if (now < held) {
            m_undo.clear();
        }
        held = now;
    });
}

std::optional<int> ClusterSession::current() const {
    return m_contents.stories ? m_story.positionIn(m_contents.dataset) : std::nullopt;
}

QString ClusterSession::titleOf(int cluster) const {
    const QString name =
        m_contents.clustering ? clusterName(*m_contents.clustering, m_contents.notes, cluster) : QString();
    return tr("%1  %2").arg(QString::number(cluster + 1), name).trimmed();
}

ClusterNote ClusterSession::noteOf(int cluster) const {
    const auto found = m_contents.notes.find(cluster);
    return found == m_contents.notes.end() ? ClusterNote() : found->second;
}

void ClusterSession::update(const Run& run, DatasetId dataset) {
    m_workspace.reader().request(
        m_loading,
        [run, dataset, known = m_contents](Project& project) { return read(project, run, dataset, known); },
        std::bind_front(&ClusterSession::adopt, this));
}

void ClusterSession::adopt(Contents contents) {
    const Contents earlier = std::exchange(m_contents, std::move(contents));
    if (earlier.stories != m_contents.stories) {
        const bool same = earlier.stories && m_contents.stories && earlier.run == m_contents.run &&
                          earlier.dataset == m_contents.dataset;
        if (!same) {
            m_systems.clear();
            m_systemsFor.reset();
            m_systemsJob.cancel();
        }
        Q_EMIT storiesChanged(same);
    }
    Q_EMIT changed();
}

void ClusterSession::wantSystems(bool again) {
    const Dataset* dataset = m_workspace.overview().dataset(m_contents.dataset);
    const Overview inputs = systemInputs(m_workspace.overview());
    if (!m_contents.stories || dataset == nullptr || dataset->labelled == 0 ||
        (m_systemsFor == inputs && !again)) {
        return;
    }
    m_systemsFor = inputs;
    m_workspace.startJob(
        m_systemsJob, tr("Scoring systems by cluster"),
        [stories = m_contents.stories, id = dataset->id](Project& project, const Monitor& monitor) {
            return systemsByCluster(systemsOn(project, {.dataset = id}, monitor).systems, stories->labels(),
                                    stories->clusters());
        },
        [this](std::vector<SystemByCluster> systems) {
            m_systems = std::move(systems);
            Q_EMIT changed();
        });
}

void ClusterSession::select(int story) {
    m_story.select(m_contents.dataset, story);
    Q_EMIT changed();
}

void ClusterSession::setNote(int cluster, const ClusterNote& note) {
    if (const ClusterNote earlier = noteOf(cluster); m_contents.run && earlier != note) {
        m_contents.notes[cluster] = note;
        m_undo.push(noteEdit(m_workspace, *m_contents.run, cluster, earlier, note));
    }
}

void ClusterSession::setArc(const std::vector<int>& stories, const QString& arc) {
    std::map<int, QString> before;
    std::map<int, QString> after;
    for (const int story : stories) {
        before[story] = m_contents.arcs.contains(story) ? m_contents.arcs.at(story) : QString();
        after[story] = arc.simplified();
    }
    if (m_contents.dataset && before != after) {
        const auto saving = [dataset = *m_contents.dataset](const std::map<int, QString>& arcs) {
            return [=](Project& project) {
                project.atomically([&] {
                    std::ranges::for_each(arcs, [&](const auto& each) {
                        saveArc(project, {.dataset = dataset, .position = each.first}, each.second);
                    });
                });
            };
        };
        std::ranges::for_each(after, [&](const auto& each) { m_contents.arcs[each.first] = each.second; });
        m_undo.push(new ProjectEdit(m_workspace, tr("Label"), saving(after), saving(before)));
    }
}

} // namespace epilogue
