#include "ui/atlas/atlas_map_tab.h"

#include "ui/atlas/atlas_search.h"
#include "ui/widgets/cluster_colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/point_map.h"
#include "ui/widgets/rich_text.h"

#include <QAbstractItemView>
#include <QToolTip>

namespace epilogue {
namespace {

constexpr QLatin1StringView systemPrefix("system:");
constexpr int mostKinds = 11;

/// Kinds beyond the first eleven share the last colour.
std::function<PointLook(int)> looksOfKinds(std::function<int(int row)> kindOf) {
    std::vector<QRgb> palette(mostKinds + 1);
    std::ranges::generate(palette, [kind = 0]() mutable { return clusterColour(kind++).rgb(); });
    return [palette, kind = std::move(kindOf)](int row) {
        return PointLook{.colour = palette[std::min(kind(row), mostKinds)]};
    };
}

QString legendOfKinds(QStringList names) {
    constexpr int longest = 24;
    if (names.size() > mostKinds + 1) {
        names = names.first(mostKinds) << Tr::tr("others");
    }
    for (int kind = 0; QString& name : names) {
        name = colouredHtml(u"●"_s, clusterColour(kind++)) + "&nbsp;"_L1 +
               name.simplified().left(longest).toHtmlEscaped().replace(u' ', "&nbsp;"_L1);
    }
    return names.join("&nbsp; "_L1);
}

} // namespace

AtlasMapTab::AtlasMapTab(AtlasSession& session)
    : AtlasTab(session), m_map(named(new PointMap, "atlasMap", tr("Map of the stories"))),
      m_colouring(named(new Picker<QString>(10), "atlasColouring", tr("Colour by"))),
      m_legend(named(makeRichParagraph(), "atlasLegend", {})) {
    m_legend->setFont(smaller(font()));
    m_legend->setMinimumHeight(2 * m_legend->fontMetrics().lineSpacing());
    m_legend->setAlignment(Qt::AlignTop);
    setPictureParts(m_map, {m_map, m_legend});
    setLayout(column({row({makeLabel(tr("Colour"), Role::Muted), m_colouring, {new AtlasSearch(session), 1}}),
                      {m_map, 1},
                      m_legend},
                     space::tight));

    m_colouring->onPicked(this, [this](const auto&) { recolour(); });
    connect(&session, &AtlasSession::listingChanged, this, &AtlasMapTab::displayIfVisible);
    connect(&session, &AtlasSession::currentChanged, this,
            [this] { m_map->setCurrent(this->session().currentRow()); });
    connect(m_map, &PointMap::picked, &session, &AtlasSession::selectRow);
    connect(m_map, &PointMap::lassoed, this, [this](const std::vector<int>& rows) {
        this->session().list({.title = tr("Within the lasso"), .rows = rows});
    });
    connect(m_map, &PointMap::hovered, this, [this](int row) {
        QStringList path;
        for (int level = 0; level < themeLevels && row >= 0 && row < this->session().stories().count();
             ++level) {
            path += this->session().atlas().nameOf(this->session().stories().themes[row].at(level));
        }
        QToolTip::showText(QCursor::pos(), path.isEmpty() ? QString() : plainTooltip(path.join(u"\n› "_s)),
                           m_map);
    });
}

void AtlasMapTab::display() {
    if (const AtlasSession::Contents& contents = session().contents(); m_drawn != contents.stories) {
        m_drawn = contents.stories;
        m_framedTheme.reset();
        m_facets.clear();
        m_facetJob.cancel();
        m_map->setPoints(m_drawn->map.values, m_drawn == contents.mapped || !contents.mapped
                                                  ? std::vector<float>()
                                                  : contents.mapped->map.values);
    }
    if (const int theme = session().theme(); std::exchange(m_framedTheme, theme) != theme) {
        m_map->frame(theme == noTheme ? std::vector<int>() : m_drawn->rowsIn(theme));
    }
    m_map->setCurrent(session().currentRow());
    offerColourings();
    showLabels();
    recolour();
}

void AtlasMapTab::offerColourings() {
    std::vector<Picker<QString>::Entry> entries{{u"theme"_s, tr("Theme")}, {u"firmness"_s, tr("Firmness")}};
    if (!session().stories().arcs.empty()) {
        entries.emplace_back(u"arc"_s, tr("Arc"));
    }
    for (const QString& key : facetKeys(session().dataset())) {
        entries.emplace_back(key, facetTitle(key));
    }
    for (const System& system :
         session().systems() ? std::span(session().systems()->systems) : std::span<const System>()) {
        if (system.isNotable() && !system.choices.empty()) {
            entries.emplace_back(systemPrefix + system.name, tr("Right by %1").arg(system.markedName()));
        }
    }
    m_colouring->setEntries(entries);
    m_colouring->view()->setMinimumWidth(
        std::min(m_colouring->view()->sizeHintForColumn(0) + space::section, width()));
}

void AtlasMapTab::showLabels() {
    constexpr ByLevel<double> leastZoom{0, 2, 5};
    const Atlas& atlas = session().atlas();
    const int chosen = session().theme();
    const int coarsest = chosen == noTheme ? 0 : std::min(atlas.themes[chosen].level + 1, themeLevels - 1);
    const std::vector<int> children = atlas.childrenOf(chosen);
    std::vector<MapLabel> labels;
    for (int theme = 0; theme < std::ssize(session().contents().labelPlaces); ++theme) {
        int child = theme; // Its ancestor just below the chosen theme, which gives it its colour.
        while (child != noTheme && child != chosen && atlas.themes[child].parent != chosen) {
            child = atlas.themes[child].parent;
        }
        if (const int level = atlas.themes[theme].level; child != noTheme && level >= coarsest) {
            labels.push_back(
                {.place = session().contents().labelPlaces[theme],
                 .text = atlas.nameOf(theme),
                 .colour = clusterColour(children.empty() ? 0 : child - children.front()),
                 .leastZoom = leastZoom.at(level - coarsest),
                 .mostZoom = level + 1 < themeLevels ? leastZoom.at(level + 1 - coarsest) : INFINITY});
        }
    }
    m_map->setLabels(labels);
}

AtlasMapTab::Colouring AtlasMapTab::byTheme() const {
    const std::vector<int> children = session().atlas().childrenOf(session().theme());
    const int level = children.empty() ? 0 : session().atlas().themes[children.front()].level;
    const QString caption =
        session().atlas().mappedByUmap
            ? tr("UMAP: near means alike, but far means little. Lines join places of equal density. Zoom in "
                 "for finer themes, and drag with Shift for a lasso.")
            : tr("PCA, until UMAP is ready.");
    std::vector<QRgb> palette(session().atlas().themes.size(), clusterColour(0).rgb());
    std::ranges::for_each(children,
                          [&](int child) { palette[child] = clusterColour(child - children.front()).rgb(); });
    return {
        .lookOf = [=, this](int row) { return PointLook{.colour = palette[m_drawn->themes[row].at(level)]}; },
        .legend = colouredHtml(caption, colours().muted)};
}

AtlasMapTab::Colouring AtlasMapTab::bySystem(const QString& name) const {
    const System& system = *std::ranges::find(session().systems()->systems, name, &System::name);
    return {.lookOf =
                [this, &system](int row) {
                    const auto choice = system.choices.find(m_drawn->positions[row]);
                    return lookOfCredit(choice == system.choices.end()
                                            ? NAN
                                            : creditFor(choice->second.scores, choice->second.answer));
                },
            .legend = colouredHtml(tr("Dots are right and crosses wrong. Ties are faint."), colours().muted)};
}

AtlasMapTab::Colouring AtlasMapTab::colouringBy(const QString& key) {
    if (key == "firmness"_L1) {
        const int level =
            session().theme() == noTheme ? 0 : session().atlas().themes[session().theme()].level;
        return {.lookOf =
                    [this, level](int row) {
                        return PointLook{.colour = colourBetween(colours().wrong, colours().right,
                                                                 (2 * m_drawn->firmness[row].at(level)) - 1)};
                    },
                .legend = colouredHtml(u"● "_s + tr("always in its theme"), colours().right) + "&nbsp; "_L1 +
                          colouredHtml(u"● "_s + tr("half of the time, or less"), colours().wrong)};
    }
    if (key == "arc"_L1) {
        QStringList names;
        std::ranges::transform(std::views::iota(0, shapeCount), std::back_inserter(names),
                               [](int shape) { return nameOf(static_cast<ArcShape>(shape)); });
        return {.lookOf = looksOfKinds([this](int row) { return static_cast<int>(m_drawn->shapeAt(row)); }),
                .legend = legendOfKinds(names)};
    }
    if (key.startsWith(systemPrefix)) {
        return bySystem(key.mid(systemPrefix.size()));
    }
    if (const auto found = m_facets.find(key); found != m_facets.end()) {
        return {.lookOf = looksOfKinds([&labels = found->second.labels](int row) { return labels[row]; }),
                .legend = legendOfKinds(found->second.names)};
    }
    if (key == "theme"_L1) {
        return byTheme();
    }
    loadFacet(key);
    return {.lookOf = [](int /*row*/) { return PointLook{.shape = PointLook::Shape::Faded}; }};
}

void AtlasMapTab::loadFacet(const QString& key) {
    session().workspace().startJob(
        m_facetJob, tr("Colouring the map"),
        [key, dataset = session().contents().dataset, stories = m_drawn](Project& project,
                                                                         const Monitor& monitor) {
            return facetOf(loadItems(project, dataset, stories->positions), key, monitor.stop);
        },
        [this, key](Facet facet) {
            m_facets[key] = std::move(facet);
            displayIfVisible();
        });
}

void AtlasMapTab::recolour() {
    const Colouring colouring = colouringBy(m_colouring->value().value_or(u"theme"_s));
    std::vector<PointLook> looks(m_drawn->count(), {.shape = PointLook::Shape::Faded});
    for (const int row : session().listing().rows) {
        looks.at(row) = colouring.lookOf(row);
    }
    m_map->setLooks(std::move(looks));
    m_legend->setText(colouring.legend);
}

} // namespace epilogue
