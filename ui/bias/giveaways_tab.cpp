#include "ui/bias/giveaways_tab.h"

#include "core/stats/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QHeaderView>
#include <QTableView>

namespace epilogue {

GiveawaysTab::GiveawaysTab(AuditSession& session)
    : AuditTab(session),
      m_model(new TextTableModel(
          {{.title = tr("Right ending")}, {.title = tr("Give-away")}, {.title = tr("Reasons")}}, this)),
      m_table(
          named(makeCompactTable(m_model), "giveaways", tr("Items by how far their endings give them away"))),
      m_reasons(named(makeParagraph(), "giveawayReasons", {})),
      m_explanation(named(makeParagraph({}, Role::Muted), "giveawayExplanation", {})) {
    m_table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    setLayout(column({{m_table, 1}, m_reasons, m_explanation}));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &GiveawaysTab::listCurrent);
}

void GiveawaysTab::display() {
    fill({});
    m_explanation->setText(
        tr("The score is the probability of the right ending, by the deepest probe, which saw neither the "
           "plot nor this item.") +
        u' ' +
        (audit().set.finding.biased() == true
             ? tr("The reasons are the significant rules and words that point the same way.")
             : tr("The audit found no bias, so the differences between items may be noise.")));
    workspace().reader().request(
        m_channel, [shown = session().audit()](Project& /*project*/) { return giveawaysOf(shown->set); },
        [this](const std::vector<Giveaway>& giveaways) { fill(giveaways); });
}

void GiveawaysTab::fill(std::span<const Giveaway> giveaways) {
    const LabelledItems& labelled = audit().set.labelled;
    std::vector<TextTableModel::Row> rows;
    m_positions.clear();
    for (const auto& [index, score, reasons, byWords] : giveaways) {
        const Item& item = labelled.items.at(index);
        m_positions.push_back(labelled.positions.at(index));
        rows.push_back({.key = std::ssize(rows),
                        .cells = {item.endings[answerOf(item)].simplified(), percentText(score),
                                  reasons.join("; "_L1)}});
    }
    m_model->resetRows(std::move(rows));
    m_table->selectRow(0);
    listCurrent();
}

void GiveawaysTab::listCurrent() {
    m_reasons->setText(m_table->currentIndex().siblingAtColumn(2).data().toString());
    const auto upTo =
        m_positions.begin() + std::min<qsizetype>(m_table->currentIndex().row() + 1, std::ssize(m_positions));
    if (upTo == m_positions.begin()) {
        Q_EMIT listed({});
        return;
    }
    Q_EMIT listed({.title = tr("By give-away score"),
                   .groups = {{tr("From this item down"), {upTo - 1, m_positions.end()}},
                              {tr("Above it"), {m_positions.begin(), upTo - 1}}}});
}

} // namespace epilogue
