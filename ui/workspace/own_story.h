// The current story of a page that shows a dataset of its own choice.
#pragma once

#include "ui/workspace/workspace.h"

namespace epilogue {

/// It is the selected item while other pages show the same dataset, and never changes which they show.
class OwnStory {
public:
    explicit OwnStory(Workspace& workspace) : m_workspace(workspace) {}

    [[nodiscard]] std::optional<int> positionIn(std::optional<DatasetId> dataset) const {
        const Selection& shown = m_workspace.selection().dataset == dataset ? m_workspace.selection() : m_own;
        return shown.dataset == dataset ? shown.position : std::nullopt;
    }

    void select(std::optional<DatasetId> dataset, int position) {
        m_own = {.dataset = dataset, .position = position};
        if (m_workspace.selection().dataset == dataset) {
            m_workspace.select(m_workspace.selection().withPosition(position));
        }
    }

private:
    Workspace& m_workspace;
    Selection m_own;
};

} // namespace epilogue
