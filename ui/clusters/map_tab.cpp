#include "ui/clusters/map_tab.h"

#include "core/base/indices.h"
#include "core/features/vectoriser.h"
#include "ui/items/item_commands.h"
#include "ui/widgets/cluster_colours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/point_density.h"
#include "ui/widgets/point_map.h"
#include "ui/widgets/rich_text.h"

#include <QLineEdit>
#include <QToolTip>

#include <cmath>

namespace epilogue {
namespace {

constexpr int byCluster = -2;
constexpr int byConfidence = -1;

} // namespace

MapTab::MapTab(ClusterSession& session)
    : m_session(session), m_map(named(new PointMap, "storyMap", tr("Map of the stories"))),
      m_colouring(named(new Picker<int>(16), "colouring", tr("Colour by"))),
      m_search(named(new QLineEdit, "mapSearch", tr("Search the map"))),
      m_caption(named(makeLabel({}, Role::Muted), "mapCaption", {})),
      m_label(makeButton("labelMarked", tr("Label…"))),
      m_save(makeButton("saveMarked", tr("Save as Slice…"))), m_fix(makeButton("fixMarked", tr("Fix These"))),
      m_clear(makeButton("clearMarked", tr("Clear"))) {
    QPushButton* lasso = makeButton("lasso", tr("Lasso"));
    lasso->setCheckable(true);
    lasso->setToolTip(plainTooltip(tr("Draw around stories to mark them. Shift and drag does the same.")));
    m_search->setPlaceholderText(tr("Find words on the map"));
    m_search->setClearButtonEnabled(true);
    setPictureParts(m_map, {m_map, m_caption});
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setMinimumHeight(m_save->sizeHint().height());
    setLayout(column({row({makeLabel(tr("Colour"), Role::Muted), m_colouring, {m_search, 1}, lasso}),
                      {m_map, 1},
                      row({{m_caption, 1}, m_clear, m_label, m_fix, m_save})}));

    connect(&session, &ClusterSession::storiesChanged, this, &MapTab::showStories);
    connect(&session, &ClusterSession::changed, this, &MapTab::refresh);
    m_colouring->onPicked(this, [this](auto) { recolour(); });
    connect(m_search, &QLineEdit::textChanged, this, &MapTab::search);
    connect(lasso, &QPushButton::toggled, m_map, &PointMap::setLassoing);
    connect(m_map, &PointMap::hovered, this, &MapTab::describe);
    connect(m_map, &PointMap::picked, &session, &ClusterSession::select);
    connect(m_map, &PointMap::lassoed, this, &MapTab::mark);
    connect(m_save, &QPushButton::clicked, this, &MapTab::saveSlice);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        if (const auto dataset = m_session.contents().dataset; dataset && m_marked) {
            Q_EMIT m_session.workspace().repairRequested(*dataset, tr("Marked on the map"), *m_marked);
        }
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        m_search->clear();
        mark(std::nullopt);
    });
    connect(m_label, &QPushButton::clicked, this, [this] {
        askForText(this, tr("Label Stories"), tr("Their arc, or nothing to remove their labels:"), {},
                   [this, stories = m_marked.value_or(std::vector<int>())](const QString& arc) {
                       m_session.setArc(stories, arc);
                   });
    });
}

void MapTab::showStories(bool sameStories) {
    const ClusterSession::Contents& contents = m_session.contents();
    m_labelPlaces.clear();
    if (!sameStories) {
        m_marked.reset();
    }
    if (contents.stories && contents.corpus) {
        m_map->setPoints(contents.stories->map.values, contents.stories == contents.corpus
                                                           ? std::vector<float>()
                                                           : contents.corpus->map.values);
        for (int cluster = 0; cluster < contents.corpus->clusters(); ++cluster) {
            m_labelPlaces.push_back(
                densestPlace(contents.corpus->map.values,
                             contents.corpus->membersOf(cluster, PlacedStories::Order::Membership)));
        }
        if (!sameStories) {
            search();
        }
    }
}

void MapTab::refresh() {
    std::vector<Picker<int>::Entry> colourings{{byCluster, tr("Cluster")}, {byConfidence, tr("Confidence")}};
    for (int index = 0; const SystemByCluster& system : m_session.systems()) {
        colourings.emplace_back(index++, system.name);
    }
    m_colouring->setEntries(colourings);
    std::vector<MapLabel> labels;
    for (int cluster = 0; const QPointF place : m_labelPlaces) {
        labels.push_back(
            {.place = place, .text = m_session.titleOf(cluster), .colour = clusterColour(cluster)});
        ++cluster;
    }
    m_map->setLabels(labels);
    m_map->setCurrent(m_session.current());
    recolour();
}

void MapTab::search() {
    m_searching.cancel();
    const auto dataset = m_session.contents().dataset;
    if (!dataset || m_search->text().trimmed().isEmpty()) {
        mark(std::nullopt);
        return;
    }
    m_session.workspace().reader().request(
        m_searching,
        [query = ItemQuery{.dataset = *dataset, .text = m_search->text()}](Project& project) {
            return findItems(project, query);
        },
        [this, dataset](std::vector<int> hits) {
            if (dataset == m_session.contents().dataset) {
                mark(std::move(hits));
            }
        });
}

void MapTab::mark(std::optional<std::vector<int>> stories) {
    m_marked = std::move(stories);
    recolour();
}

PointLook MapTab::lookOf(const PlacedStories& stories, int story, int colouring) const {
    if (colouring == byConfidence) {
        const double even = 1.0 / stories.clusters();
        return {.colour = colourBetween(colours().outline, colours().heat,
                                        std::pow((stories.confidenceOf(story) - even) / (1 - even), 4))};
    }
    return lookOfCredit(m_session.systems()[colouring].credits[story]);
}

void MapTab::recolour() {
    const ClusterSession::Contents& contents = m_session.contents();
    if (!contents.stories || !contents.clustering) {
        return;
    }
    const int chosen = m_colouring->value().value_or(byCluster);
    const int colouring = chosen < std::ssize(m_session.systems()) ? chosen : byCluster;
    std::vector<QRgb> palette(contents.stories->clusters());
    std::ranges::generate(palette, [cluster = 0]() mutable { return clusterColour(cluster++).rgb(); });
    std::vector<PointLook> looks(contents.stories->count(), {.shape = PointLook::Shape::Faded});
    for (const int story : m_marked ? *m_marked : allIndices(looks.size())) {
        looks.at(story) = colouring == byCluster
                              ? PointLook{.colour = palette[contents.stories->clusterOf(story)]}
                              : lookOf(*contents.stories, story, colouring);
    }
    m_map->setLooks(std::move(looks));

    QString caption = contents.clustering->mappedByUmap ? tr("UMAP: near means alike, but far means little.")
                                                        : tr("PCA, until UMAP is ready.");
    if (colouring != byCluster) {
        caption = colouring == byConfidence ? tr("The stronger the colour, the surer the cluster.")
                                            : tr("Dots are right and crosses wrong. Ties are faint.");
    }
    if (m_marked) {
        caption = tr("%Ln marked", nullptr, static_cast<int>(m_marked->size()));
    }
    m_caption->setText(caption);
    for (QPushButton* button : {m_clear, m_label, m_fix, m_save}) {
        button->setVisible(m_marked && (button == m_clear || !m_marked->empty()));
    }
}

void MapTab::describe(int story) {
    m_describing.cancel();
    QToolTip::hideText();
    if (const auto& contents = m_session.contents(); story >= 0 && contents.dataset && contents.stories) {
        m_session.workspace().reader().request(
            m_describing,
            [ref = ItemRef{.dataset = *contents.dataset, .position = story}](Project& project) {
                return storyOf(loadItem(project, ref)).join(u'\n');
            },
            [this, title = m_session.titleOf(contents.stories->clusterOf(story))](const QString& text) {
                QToolTip::showText(QCursor::pos(), plainTooltip(title + "\n\n"_L1 + text), m_map);
            });
    }
}

void MapTab::saveSlice() {
    if (const auto dataset = m_session.contents().dataset; dataset && m_marked) {
        askToSaveSlice(m_session.workspace(), this, *dataset, *m_marked, m_search->text());
    }
}

} // namespace epilogue
