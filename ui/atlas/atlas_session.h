// The atlas that the page shows, and what its linked views share: the chosen theme, the list and the story.
#pragma once

#include "core/atlas/atlas_stories.h"
#include "core/systems/system_set.h"
#include "ui/workspace/own_story.h"

#include <QUndoStack>

namespace epilogue {

class AtlasSession : public QObject {
    Q_OBJECT

public:
    struct Contents {
        Run run;
        DatasetId dataset{};
        std::int64_t version = 0;
        Atlas atlas;
        std::shared_ptr<const AtlasStories> mapped;
        std::shared_ptr<const AtlasStories> stories; ///< The shown dataset's. Null until it is placed.
        std::vector<QPointF> labelPlaces;            ///< By theme.
    };
    struct Listing {
        QString title;
        std::vector<int> rows;
        bool marks = true; ///< False for the chosen theme's own stories.
    };

    AtlasSession(Workspace& workspace, QUndoStack& undo, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    [[nodiscard]] const Contents& contents() const { return m_contents; }
    [[nodiscard]] const Atlas& atlas() const { return m_contents.atlas; }
    /// Empty until the shown dataset is placed.
    [[nodiscard]] const AtlasStories& stories() const;
    [[nodiscard]] Dataset dataset() const;
    [[nodiscard]] int theme() const { return m_theme; }
    [[nodiscard]] QString themeName() const;
    [[nodiscard]] const Listing& listing() const { return m_listing; }
    [[nodiscard]] std::optional<int> currentRow() const;
    /// Null until they are scored, and for stories without answers.
    [[nodiscard]] const std::shared_ptr<const SystemSet>& systems() const { return m_systems; }

    /// Reads whatever has changed of this run and dataset.
    void update(const Run& run, DatasetId dataset);
    /// Does nothing if it has been asked already, unless `again`.
    void wantSystems(bool again = false);
    /// Lists its stories too, the most typical first.
    void chooseTheme(int theme);
    void list(Listing listing);
    void selectRow(int row);
    void setNote(const ClusterNote& note);

Q_SIGNALS:
    /// Other stories, themes, map or arcs. The next three follow.
    void storiesChanged();
    /// Another theme is chosen, or a name has changed.
    void themeChanged();
    void listingChanged();
    void currentChanged();
    void systemsChanged();
    /// After every update(), whatever it found.
    void updated();

private:
    void adopt(Contents contents);

    Workspace& m_workspace;
    QUndoStack& m_undo;
    OwnStory m_story{m_workspace};
    Contents m_contents;
    int m_theme = noTheme;
    Listing m_listing{.marks = false};
    std::shared_ptr<const SystemSet> m_systems;
    std::optional<Overview> m_systemsFor;
    JobChannel m_systemsJob;
    Channel m_loading;
};

} // namespace epilogue
