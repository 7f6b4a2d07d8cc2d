#include "ui/study/comparison_tab.h"

#include "core/stats/wording.h"
#include "core/study/people.h"
#include "ui/items/item_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QTableView>

namespace epilogue {

ComparisonTab::ComparisonTab(Workspace& workspace)
    : WorkspaceView(workspace),
      m_model(new TextTableModel(
          {{.title = tr("System")},
           {.title = tr("Its accuracy")},
           {.title = tr("People"), .help = tr("By majority vote, on the same items.")},
           {.title = tr("Only they : only it"),
            .help = tr("Items that only the people got right : items that only the system did. A fixed draw "
                       "settles ties.")},
           {.title = tr("p"), .help = tr("McNemar’s exact test, with Holm’s correction over these rows.")}},
          this)),
      m_table(named(makeCompactTable(m_model), "comparisons", tr("People against systems"))),
      m_list(new ItemList(workspace)) {
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row(
        {{column({m_table,
                  makeParagraph(tr("Runs answer their own training items with the fold that held them out. A "
                                   "run is missing if it has not scored this dataset (see Stories), or has a "
                                   "leak. For McNemar’s test, a fixed draw settles ties."),
                                Role::Muted)}),
          13},
         {m_list, 7}},
        space::wide));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ComparisonTab::listCurrent);
}

void ComparisonTab::setResults(const Study& study, const StudyResults& results, bool afterReveal) {
    m_study = study;
    m_results = results;
    m_afterReveal = afterReveal;
    m_comparedWith.reset();
    m_job.cancel();
    display({});
    refreshIfVisible();
}

void ComparisonTab::refresh() {
    const Overview inputs = systemInputs(overview());
    if (m_results.votes.empty() || m_comparedWith == inputs) {
        return;
    }
    m_comparedWith = inputs;
    workspace().startJob(
        m_job, tr("Comparing people with systems"),
        [study = m_study, results = m_results, afterReveal = m_afterReveal](Project& project,
                                                                            const Monitor& monitor) {
            const SystemSet set = systemsOn(project, {.dataset = study.design.dataset}, monitor);
            Comparisons comparisons;
            for (const Matchup& matchup :
                 matchPeople(peopleOf(study, results, afterReveal, set.labelled), set.systems)) {
                comparisons.emplace_back(set.systems[matchup.rival].markedName(), matchup);
            }
            return comparisons;
        },
        std::bind_front(&ComparisonTab::display, this), [this] { m_comparedWith.reset(); });
}

void ComparisonTab::display(Comparisons comparisons) {
    m_comparisons = std::move(comparisons);
    std::vector<TextTableModel::Row> rows;
    rows.reserve(m_comparisons.size());
    for (const auto& [name, matchup] : m_comparisons) {
        const Pairing& pairing = matchup.pairing;
        rows.push_back(
            {.key = std::ssize(rows),
             .cells = {name, accuracyWithCount(pairing.second), percentText(pairing.first.value()),
                       tr("%L1 : %L2").arg(pairing.onlyFirst.size()).arg(pairing.onlySecond.size()),
                       roughPValueText(matchup.adjustedP)}});
    }
    m_model->setRows(rows);
    m_table->selectRow(m_model->rowCount() - 1);
    listCurrent();
}

void ComparisonTab::listCurrent() {
    const int row = m_table->currentIndex().row();
    if (row < 0 || row >= std::ssize(m_comparisons)) {
        m_list->setListing({}, m_study.design.dataset);
        return;
    }
    const auto& [name, matchup] = m_comparisons[row];
    m_list->setListing({.title = tr("People against %1").arg(name),
                        .groups = {{tr("Only people"), matchup.pairing.onlyFirst},
                                   {tr("Only the system"), matchup.pairing.onlySecond}}},
                       m_study.design.dataset);
}

} // namespace epilogue
