// The map of an atlas: its colourings, its labels at each zoom, its search and its lasso.
#pragma once

#include "core/atlas/facets.h"
#include "ui/atlas/atlas_tab.h"
#include "ui/widgets/map_painting.h"
#include "ui/widgets/picker.h"

class QLabel;

namespace epilogue {

class PointMap;

class AtlasMapTab : public AtlasTab {
    Q_OBJECT

public:
    explicit AtlasMapTab(AtlasSession& session);

private:
    struct Colouring {
        std::function<PointLook(int row)> lookOf;
        QString legend; ///< HTML.
    };

    void display() override;
    void offerColourings();
    void showLabels();
    void recolour();
    void loadFacet(const QString& key);
    [[nodiscard]] Colouring colouringBy(const QString& key);
    [[nodiscard]] Colouring byTheme() const;
    [[nodiscard]] Colouring bySystem(const QString& name) const;

    PointMap* m_map;
    Picker<QString>* m_colouring;
    QLabel* m_legend;
    std::shared_ptr<const AtlasStories> m_drawn;
    std::optional<int> m_framedTheme;
    std::map<QString, Facet> m_facets; ///< Those of the drawn stories that have been asked for.
    JobChannel m_facetJob;
};

} // namespace epilogue
