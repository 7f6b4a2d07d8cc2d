#include "ui/bias/leaks_tab.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QTableView>

#include <set>

namespace epilogue {

LeaksTab::LeaksTab(AuditSession& session)
    : AuditTab(session), m_conclusion(named(makeParagraph(), "leaksConclusion", {})),
      m_model(new TextTableModel({{.title = tr("Check")}, {.title = tr("Items")}}, this)),
      m_table(named(makeCompactTable(m_model), "leaks", tr("Leaks and flaws"))) {
    setLayout(column(
        {m_conclusion, m_table,
         makeParagraph(tr("Texts are compared on their lower-cased letters, digits and mathematical signs, "
                          "with the endings "
                          "in any order. Ids play no part. “Most of the text” leaves out the items whose "
                          "whole plot is there."),
                       Role::Muted)}));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &LeaksTab::listCurrent);
}

void LeaksTab::display() {
    m_findings.clear();
    for (const auto& [other, positions, related, relabelled] : audit().overlaps) {
        const QString name = workspace().overview().datasetName(other);
        std::vector<ItemGroup> leaks{
            {.name = tr("The plot is also in %1").arg(name), .positions = positions.samePlot},
            {.name = tr("The whole item is also in %1").arg(name), .positions = positions.sameItem},
            {.name = tr("The same item has another answer in %1").arg(name),
             .positions = positions.otherAnswer},
            {.name = tr("Most of the text is also in %1").arg(name), .positions = positions.partial},
            {.name = tr("The version %1 gives a different answer").arg(name), .positions = relabelled}};
        std::erase_if(leaks, [](const ItemGroup& leak) { return leak.positions.empty(); });
        if (leaks.empty()) {
            leaks.push_back(
                {.name = (related ? tr("Found under another id in the version %1") : tr("Found in %1"))
                             .arg(name)});
        }
        m_findings.insert(m_findings.end(), leaks.begin(), leaks.end());
    }
    for (const FlawKind& kind : flawKinds()) {
        m_findings.push_back({.name = kind.description, .positions = survey().flaws.*kind.items});
    }

    std::ranges::stable_partition(m_findings,
                                  [](const ItemGroup& finding) { return !finding.positions.empty(); });
    std::vector<TextTableModel::Row> rows;
    rows.reserve(m_findings.size());
    std::set<int> affected;
    for (const auto& [name, positions] : m_findings) {
        affected.insert(positions.begin(), positions.end());
        rows.push_back({.key = std::ssize(rows),
                        .cells = {name, positions.empty() ? tr("none") : tr("%L1 ⚠").arg(positions.size())}});
    }
    m_conclusion->setText(
        affected.empty()
            ? tr("These checks find no leak and no flaw.")
            : tr("Items that these checks flag: %L1. Look through them, since a likeness can be harmless.")
                  .arg(affected.size()));
    m_model->resetRows(rows);
    m_table->selectRow(0);
}

void LeaksTab::listCurrent() {
    if (const int row = m_table->currentIndex().row(); row >= 0) {
        const auto& [name, positions] = m_findings.at(row);
        Q_EMIT listed({.title = name, .groups = {{tr("Items"), positions}}});
    }
}

} // namespace epilogue
