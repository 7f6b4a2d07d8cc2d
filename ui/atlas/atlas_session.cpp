#include "ui/atlas/atlas_session.h"

#include "ui/widgets/point_density.h"
#include "ui/workspace/project_edit.h"

namespace epilogue {
namespace {

/// The large parts of `known` are kept if they still hold.
AtlasSession::Contents readAtlas(Project& project, const Run& run, DatasetId dataset,
                                 const AtlasSession::Contents& known) {
    AtlasSession::Contents contents{.run = run,
                                    .dataset = dataset,
                                    .version = clusterResultsVersion(project, run.id),
                                    .atlas = loadAtlas(project, run).value_or(Atlas())};
    const auto load = [&](DatasetId id) -> std::shared_ptr<const AtlasStories> {
        auto found = contents.atlas.themes.empty() ? std::nullopt
                                                   : loadAtlasStories(project, run.id, id, contents.atlas);
        return found ? std::make_shared<AtlasStories>(std::move(*found)) : nullptr;
    };
    const bool current = known.run.id == run.id && known.version == contents.version && known.mapped;
    contents.mapped = current ? known.mapped : load(run.spec.train);
    contents.labelPlaces = current ? known.labelPlaces : std::vector<QPointF>();
    while (contents.mapped && contents.labelPlaces.size() < contents.atlas.themes.size()) {
        const int theme = static_cast<int>(contents.labelPlaces.size());
        contents.labelPlaces.push_back(
            densestPlace(contents.mapped->map.values, contents.mapped->rowsIn(theme)));
    }
    if (dataset == run.spec.train) {
        contents.stories = contents.mapped;
    } else {
        contents.stories = current && known.dataset == dataset ? known.stories : load(dataset);
    }
    return contents;
}

} // namespace

AtlasSession::AtlasSession(Workspace& workspace, QUndoStack& undo, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_undo(undo) {}

const AtlasStories& AtlasSession::stories() const {
    static const AtlasStories none;
    return m_contents.stories ? *m_contents.stories : none;
}

Dataset AtlasSession::dataset() const {
    const Dataset* found = m_workspace.overview().dataset(m_contents.dataset);
    return found != nullptr ? *found : Dataset();
}

QString AtlasSession::themeName() const {
    return m_theme == noTheme ? tr("All stories") : atlas().nameOf(m_theme);
}

std::optional<int> AtlasSession::currentRow() const {
    const std::optional<int> position = m_story.positionIn(m_contents.dataset);
    return position ? stories().rowOf(*position) : std::nullopt;
}

void AtlasSession::update(const Run& run, DatasetId dataset) {
    m_workspace.reader().request(
        m_loading,
        [run, dataset, known = m_contents](Project& project) {
            return readAtlas(project, run, dataset, known);
        },
        std::bind_front(&AtlasSession::adopt, this));
}

void AtlasSession::adopt(Contents contents) {
    const Contents earlier = std::exchange(m_contents, std::move(contents));
    const bool sameRun = earlier.run.id == m_contents.run.id;
    const bool sameRows =
        sameRun && earlier.dataset == m_contents.dataset && earlier.stories && m_contents.stories;
    if (earlier.stories != m_contents.stories || !sameRun) {
        m_theme = sameRun && m_theme < std::ssize(atlas().themes) ? m_theme : noTheme;
        if (!sameRows) {
            m_listing = {.marks = false};
            m_systems.reset();
            m_systemsFor.reset();
            m_systemsJob.cancel();
        }
        Q_EMIT storiesChanged();
        Q_EMIT systemsChanged();
        const Listing kept = m_listing;
        chooseTheme(m_theme);
        if (kept.marks) {
            list(kept);
        }
    } else if (earlier.atlas.notes != atlas().notes) {
        Q_EMIT themeChanged();
    }
    Q_EMIT currentChanged();
    Q_EMIT updated();
    wantSystems();
}

void AtlasSession::wantSystems(bool again) {
    const Overview inputs = systemInputs(m_workspace.overview());
    if (!m_contents.stories || dataset().labelled == 0 || (m_systemsFor == inputs && !again)) {
        return;
    }
    m_systemsFor = inputs;
    m_workspace.startJob(
        m_systemsJob, tr("Scoring systems by theme"),
        [id = m_contents.dataset](Project& project, const Monitor& monitor) {
            return std::make_shared<const SystemSet>(systemsOn(project, {.dataset = id}, monitor));
        },
        [this](std::shared_ptr<const SystemSet> systems) {
            m_systems = std::move(systems);
            Q_EMIT systemsChanged();
        });
}

void AtlasSession::chooseTheme(int theme) {
    m_theme = theme;
    const std::vector<int> rows = stories().rowsIn(theme);
    m_listing = {.title = theme == noTheme ? tr("All stories") : tr("The most typical first"),
                 .rows = theme == noTheme || rows.empty() ? rows : stories().byTypicality(rows),
                 .marks = false};
    Q_EMIT themeChanged();
    Q_EMIT listingChanged();
}

void AtlasSession::list(Listing listing) {
    m_listing = std::move(listing);
    Q_EMIT listingChanged();
}

void AtlasSession::selectRow(int row) {
    if (row != currentRow()) {
        m_story.select(m_contents.dataset, stories().positions.at(row));
        Q_EMIT currentChanged();
    }
}

void AtlasSession::setNote(const ClusterNote& note) {
    if (const ClusterNote earlier = atlas().noteOf(m_theme); m_theme != noTheme && earlier != note) {
        m_contents.atlas.notes[m_theme] = note;
        m_undo.push(noteEdit(m_workspace, m_contents.run.id, m_theme, earlier, note));
        Q_EMIT themeChanged();
    }
}

} // namespace epilogue
