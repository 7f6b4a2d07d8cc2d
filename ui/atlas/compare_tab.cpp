#include "ui/atlas/compare_tab.h"

#include "core/atlas/comparison.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QTableView>

namespace epilogue {
namespace {

/// Each theme is followed by its descendants.
void addThemeEntries(const Atlas& atlas, std::vector<Picker<int>::Entry>& entries) {
    std::vector<int> due{noTheme};
    while (!due.empty()) {
        const int theme = due.back();
        due.pop_back();
        if (theme != noTheme) {
            entries.emplace_back(theme, QString(4L * atlas.themes[theme].level, u' ') + atlas.nameOf(theme));
        }
        const std::vector<int> children = atlas.childrenOf(theme);
        due.insert(due.end(), children.rbegin(), children.rend());
    }
}

} // namespace

CompareTab::CompareTab(AtlasSession& session)
    : AtlasTab(session), m_datasets{named(new Picker<DatasetId>(8), "datasetA", tr("Dataset A")),
                                    named(new Picker<DatasetId>(8), "datasetB", tr("Dataset B"))},
      m_themes{named(new Picker<int>, "themeA", tr("Theme A")),
               named(new Picker<int>, "themeB", tr("Theme B"))},
      m_conclusion(named(makeParagraph(), "comparison", {})),
      m_table(named(makeTableFor({.header = {tr("Measure"), tr("A"), tr("B")}}), "comparisonTable",
                    tr("Comparison"))) {
    QPushButton* start = makeButton("compareStories", tr("Compare"), Role::Primary);
    const auto sideRow = [&](int side, const QString& letter) {
        m_datasets.at(side)->onPicked(this, [this](auto) { forget(); });
        m_themes.at(side)->onPicked(this, [this](auto) { forget(); });
        return row({makeLabel(letter, Role::Heading), m_datasets.at(side), {m_themes.at(side), 1}});
    };
    setLayout(column({row({{column({sideRow(0, tr("A")), sideRow(1, tr("B"))}, space::tight), 1}, start}),
                      m_conclusion,
                      {m_table, 1}}));
    connect(start, &QPushButton::clicked, this, &CompareTab::compare);
}

void CompareTab::display() {
    std::vector<Picker<DatasetId>::Entry> datasets;
    std::ranges::transform(session().workspace().overview().datasets, std::back_inserter(datasets),
                           [](const Dataset& each) { return Picker<DatasetId>::Entry{each.id, each.name}; });
    std::vector<Picker<int>::Entry> themes{{noTheme, tr("All stories")}};
    addThemeEntries(session().atlas(), themes);
    const std::tuple shown(session().contents().run.id, session().contents().dataset, session().theme());
    const bool moved = std::exchange(m_followed, shown) != shown;
    for (const int side : {0, 1}) {
        m_datasets.at(side)->setEntries(datasets);
        m_themes.at(side)->setEntries(themes);
        if (moved) {
            m_datasets.at(side)->setValue(session().contents().dataset);
            m_themes.at(side)->setValue(side == 0 ? std::max(session().theme(), 0) : noTheme);
            forget();
        }
    }
}

void CompareTab::forget() {
    m_job.cancel();
    m_conclusion->setText(tr("Choose two themes or two datasets, and press Compare."));
    showTable(m_table, {});
}

void CompareTab::compare() {
    const auto setOf = [this](int side) {
        return StorySet{.dataset = m_datasets.at(side)->value().value_or(DatasetId()),
                        .theme = m_themes.at(side)->value().value_or(noTheme)};
    };
    session().workspace().startJob(
        m_job, tr("Comparing stories"),
        [run = session().contents().run.id, sets = std::array{setOf(0), setOf(1)}](
            Project& project, const Monitor& monitor) { return compareStories(project, run, sets, monitor); },
        [this](const StoryComparison& comparison) {
            m_conclusion->setText(comparison.conclusion);
            showTable(m_table, comparison.table);
        });
}

} // namespace epilogue
