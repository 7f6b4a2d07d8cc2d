#include "ui/attention/story_drafts.h"

#include "ui/widgets/dialogs.h"

namespace epilogue {

std::optional<Item> StoryDrafts::find(std::optional<ItemRef> origin) const {
    const auto found = std::ranges::find(m_drafts, origin, &Draft::origin);
    return found == m_drafts.end() ? std::nullopt : std::optional(found->item);
}

void StoryDrafts::keep(std::optional<ItemRef> origin, const std::optional<Item>& draft) {
    if (find(origin) == draft) {
        return;
    }
    std::erase_if(m_drafts, [&](const Draft& kept) { return kept.origin == origin; });
    if (draft) {
        m_drafts.push_back({.origin = origin, .item = *draft});
    }
    announce();
}

int StoryDrafts::unsaved() const {
    return static_cast<int>(std::ranges::count(m_drafts, false, &Draft::saved));
}

void StoryDrafts::announce() {
    m_workspace.setUnsavedStories(unsaved());
    Q_EMIT changed();
}

void StoryDrafts::askToSave(QWidget* parent) {
    for (const Draft& draft : m_drafts) {
        if (draft.item.endings.contains(QString())) {
            Q_EMIT m_workspace.failed(
                tr("An edited story has a blank ending, so nothing was saved. Its plot is: %1")
                    .arg(draft.item.plot.join(u' ')));
            return;
        }
    }
    const auto save = [this](const QString& name) {
        std::vector<Item> drafts;
        std::ranges::transform(m_drafts, std::back_inserter(drafts), &Draft::item);
        m_workspace.write(
            this,
            [name, drafts](Project& project) {
                std::vector<Item> items = drafts;
                QSet<QString> ids;
                for (Item& item : items) {
                    // Items of several datasets may share an id, and a new story has none.
                    const QString id = item.id.isEmpty() ? u"new"_s : item.id;
                    item.id = id;
                    for (int copy = 2; ids.contains(item.id); ++copy) {
                        item.id = u"%1-%2"_s.arg(id, QString::number(copy));
                    }
                    ids.insert(item.id);
                }
                return addDataset(project, name, tr("Edited on the Attention page"), items);
            },
            [this, drafts](const Dataset& dataset) {
                for (Draft& draft : m_drafts) {
                    draft.saved |= std::ranges::count(drafts, draft.item) > 0;
                }
                announce();
                Q_EMIT m_workspace.noticed(
                    tr("Saved %n edited item(s) as “%1”.", nullptr, dataset.items).arg(dataset.name));
            });
    };
    askForName(parent, tr("Save the Edited Stories as a Dataset"), tr("edits"), save);
}

} // namespace epilogue
