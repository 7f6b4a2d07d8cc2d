// A heatmap of which themes have which arcs. A cell lists its stories.
#pragma once

#include "core/atlas/story_arcs.h"
#include "ui/atlas/atlas_tab.h"

class QLabel;
class QTableWidget;

namespace epilogue {

class Placeholder;

class ThemeArcsTab : public AtlasTab {
    Q_OBJECT

public:
    explicit ThemeArcsTab(AtlasSession& session);

private:
    void display() override;
    void listCell(int row, int column);

    QLabel* m_conclusion;
    QTableWidget* m_table;
    std::vector<int> m_themes;
    std::vector<std::array<ShapeCell, shapeCount>> m_cells;
    Placeholder* m_placeholder = nullptr;
};

} // namespace epilogue
