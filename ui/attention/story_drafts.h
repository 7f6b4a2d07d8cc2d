// Keeps the edits of stories while the user looks at others, and saves them as a dataset.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

class StoryDrafts : public QObject {
    Q_OBJECT

public:
    explicit StoryDrafts(Workspace& workspace) : m_workspace(workspace) {}

    /// A story of the user's own has no origin.
    [[nodiscard]] std::optional<Item> find(std::optional<ItemRef> origin) const;
    /// Without a draft, it forgets the one that was kept.
    void keep(std::optional<ItemRef> origin, const std::optional<Item>& draft);
    [[nodiscard]] int unsaved() const;
    void askToSave(QWidget* parent);

Q_SIGNALS:
    void changed();

private:
    struct Draft {
        std::optional<ItemRef> origin;
        Item item;
        bool saved = false;
    };

    void announce();

    Workspace& m_workspace;
    std::vector<Draft> m_drafts;
};

} // namespace epilogue
