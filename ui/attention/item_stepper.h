// Moves the current item through the dataset or slice, or through the run's mistakes in it.
#pragma once

#include "ui/workspace/workspace_view.h"

class QLabel;

namespace epilogue {

class ItemStepper : public WorkspaceView {
    Q_OBJECT

public:
    explicit ItemStepper(Workspace& workspace);

private:
    /// Positions in ascending order, and the controls that walk them.
    struct Walk {
        std::vector<int> positions;
        QAction* previous;
        QAction* next;
        QLabel* label;
    };

    void refresh() override;
    QLayout* controlsFor(const Walk& walk);
    void step(const Walk& walk, int direction);
    void describe(const Walk& walk, const QString& at, const QString& elsewhere);
    void describeBoth();

    Walk m_items;
    Walk m_mistakes;
    std::optional<std::pair<ItemQuery, std::vector<Evaluation>>> m_asked;
    Channel m_channel;
};

} // namespace epilogue
