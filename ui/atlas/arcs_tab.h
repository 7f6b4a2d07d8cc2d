// Each shape of arc in the chosen theme, with its share beside that among shuffled stories.
#pragma once

#include "core/atlas/story_arcs.h"
#include "ui/atlas/atlas_tab.h"

class QLabel;

namespace epilogue {

class ArcPlot;
class Placeholder;

/// Shows the contents if the stories have their arcs, or else says why not.
bool showIfArcsAreKnown(const AtlasSession& session, Placeholder& placeholder);

class ArcsTab : public AtlasTab {
    Q_OBJECT

public:
    explicit ArcsTab(AtlasSession& session);

private:
    void display() override;

    QLabel* m_conclusion;
    QLabel* m_legend;
    std::vector<ArcPlot*> m_plots;
    std::vector<ShapeSummary> m_shapes;
    Placeholder* m_placeholder = nullptr;
};

} // namespace epilogue
