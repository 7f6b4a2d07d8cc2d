// How each system does in each theme, and so where the endings give most away.
#pragma once

#include "ui/atlas/atlas_tab.h"

namespace epilogue {

class GroupPlot;
class Placeholder;

class ThemeAccuracyTab : public AtlasTab {
    Q_OBJECT

public:
    explicit ThemeAccuracyTab(AtlasSession& session);

private:
    void display() override;

    GroupPlot* m_plot;
    Placeholder* m_placeholder;
    // The plot points into these two.
    LabelledItems m_labelled; ///< With their themes as their only fields.
    std::vector<System> m_systems;
};

} // namespace epilogue
