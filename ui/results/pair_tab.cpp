#include "ui/results/pair_tab.h"

#include "core/stats/wording.h"
#include "ui/items/item_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTableView>

namespace epilogue {

PairTab::PairTab(Workspace& workspace)
    : m_first(named(new Picker<QString>, "firstSystem", tr("First system"))),
      m_second(named(new Picker<QString>, "secondSystem", tr("Second system"))),
      m_table(named(makeTableFor({.header = {QString(), tr("B right"), tr("B wrong")}}), "pairing",
                    tr("Agreement of two systems"))),
      m_test(named(makeParagraph(), "pairTest", {})), m_list(new ItemList(workspace)) {
    constexpr int rowHeight = 48;
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_table->setFixedHeight(3 * rowHeight);
    auto* pickers = new QFormLayout;
    pickers->addRow(u"&A"_s, m_first);
    pickers->addRow(u"&B"_s, m_second);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(
        row({{column({pickers, m_table, m_test,
                      makeParagraph(tr("Choose a number to list its items. A fixed draw settles a tie."),
                                    Role::Muted),
                      Stretch{}}),
              1},
             {m_list, 1}},
            space::wide));
    for (Picker<QString>* picker : {m_first, m_second}) {
        picker->onPicked(this, [this](const auto&) {
            m_chosen = true;
            display();
        });
    }
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &PairTab::list);
}

void PairTab::setStandings(std::shared_ptr<const Standings> standings) {
    m_chosen = m_chosen && m_standings->dataset == standings->dataset;
    m_standings = std::move(standings);
    std::vector<Picker<QString>::Entry> entries;
    for (const Standing& row : m_standings->rows) {
        entries.emplace_back(row.system.name, row.system.markedName());
    }
    m_first->setEntries(entries);
    m_second->setEntries(entries);
    if (m_chosen) {
        display();
    } else {
        showBesideBaseline(0);
    }
}

void PairTab::choose(int system) {
    m_chosen = true;
    showBesideBaseline(system);
}

void PairTab::showBesideBaseline(int system) {
    const int other = system == 0 ? std::min(1, m_second->count() - 1) : 0;
    m_first->setCurrentIndex(system);
    const auto baseline = static_cast<int>(std::ranges::find_if(m_standings->rows, &Standing::isBaseline) -
                                           m_standings->rows.begin());
    m_second->setCurrentIndex(baseline == system || baseline == m_second->count() ? other : baseline);
    display();
}

void PairTab::display() {
    m_pairing = pairUp(m_standings->rows.at(m_first->currentIndex()).system,
                       m_standings->rows.at(m_second->currentIndex()).system);
    const auto count = [](const std::vector<int>& items) { return countText(std::ssize(items)); };
    showTable(m_table, {.rows = {{tr("A right"), count(m_pairing.both), count(m_pairing.onlyFirst)},
                                 {tr("A wrong"), count(m_pairing.onlySecond), count(m_pairing.neither)}}});
    m_test->setText(
        tr("McNemar’s exact test, not corrected for other comparisons: %1.").arg(pValueClause(m_pairing.p)));
    if (!m_table->currentIndex().isValid()) {
        m_table->setCurrentIndex(m_table->model()->index(0, 2));
    }
    list();
}

void PairTab::list() {
    const QModelIndex cell = m_table->currentIndex();
    const std::array groups{
        ItemGroup{tr("Both right"), m_pairing.both}, ItemGroup{tr("Only A right"), m_pairing.onlyFirst},
        ItemGroup{tr("Only B right"), m_pairing.onlySecond}, ItemGroup{tr("Both wrong"), m_pairing.neither}};
    if (cell.column() > 0) {
        m_list->setListing({.title = tr("%1 against %2").arg(m_first->currentText(), m_second->currentText()),
                            .groups = {groups.at((2 * cell.row()) + cell.column() - 1)}},
                           m_standings->dataset);
    }
}

} // namespace epilogue
