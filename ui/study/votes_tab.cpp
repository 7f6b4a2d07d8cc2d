#include "ui/study/votes_tab.h"

#include "core/data/item_form.h"
#include "core/stats/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

#include <QScrollArea>
#include <QTableView>

#include <ranges>

namespace epilogue {

VotesTab::VotesTab(Workspace& workspace)
    : m_conclusion(named(makeParagraph({}, Role::Heading), "votesConclusion", {})),
      m_fix(makeButton("fixVoted", tr("Fix These"))),
      m_table(named(makeTableFor({.header = {tr("Item"), tr("For the label"), tr("None fits"),
                                             tr("Several fit"), tr("Median time"), tr("Notes")}}),
                    "votes", tr("Votes by item"))),
      m_item(named(makeParagraph(), "votedItem", {})) {
    QScrollArea* details =
        makeReadingArea(column({m_item, Stretch{}}), tr("The item, its votes and its notes"));
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(
        column({row({{m_conclusion, 1}, m_fix}), {row({{m_table, 13}, {details, 7}}, space::wide), 1}}));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &VotesTab::showCurrent);
    connect(m_fix, &QPushButton::clicked, this, [this, &workspace] {
        Q_EMIT workspace.repairRequested(m_data->study.design.dataset,
                                         tr("From the study “%1”").arg(m_data->study.name), m_toFix);
    });
}

void VotesTab::setResults(std::shared_ptr<const StudyData> shown, const StudyResults& results) {
    const int current =
        m_table->currentIndex().isValid() ? m_positions.at(m_table->currentIndex().row()) : -1;
    const QSignalBlocker silence(m_table->selectionModel());
    m_data = std::move(shown);
    m_results = results;
    const auto needsFixing = [&](int position) {
        return results.items.at(position).rejectsLabel || results.items.at(position).guessed;
    };
    const auto answered = std::views::keys(results.votes);
    m_positions.assign(answered.begin(), answered.end());
    m_toFix.assign(m_positions.begin(), std::ranges::stable_partition(m_positions, needsFixing).begin());
    Table table;
    for (const int position : m_positions) {
        const Item& item = m_data->items.at(position);
        const Scores& votes = results.votes.at(position);
        const ItemResult& own = results.items.at(position);
        const auto count = [](qsizetype number) { return number > 0 ? countText(number) : QString(); };
        table.rows.push_back({(needsFixing(position) ? u"⚠ "_s : QString()) +
                                  (item.plot + item.endings).join(u' ').simplified(),
                              tr("%L1 of %L2").arg(votes[answerOf(item)]).arg(own.answers),
                              count(own.neither), count(own.both),
                              own.medianSeconds ? tr("%L1 s").arg(*own.medianSeconds, 0, 'f', 1) : u"–"_s,
                              count(own.notes.size())});
    }
    showTable(m_table, table);
    const auto found = std::ranges::find(m_positions, current);
    m_table->selectRow(found == m_positions.end() ? 0 : static_cast<int>(found - m_positions.begin()));
    m_table->viewport()->update();
    const auto answeredItems = static_cast<int>(m_positions.size());
    m_conclusion->setText(
        (results.withPlot
             ? tr("People reject the label of %L1 of %Ln item(s): most chose another ending, or said that "
                  "none or several fit.",
                  nullptr, answeredItems)
             : tr("Everyone guessed right on %L1 of %Ln item(s) without the plot. Luck alone can do that.",
                  nullptr, answeredItems))
            .arg(m_toFix.size()));
    m_fix->setEnabled(!m_toFix.empty());
    showCurrent();
}

void VotesTab::showCurrent() {
    QStringList lines;
    if (const int row = m_table->currentIndex().row(); row >= 0 && row < std::ssize(m_positions)) {
        const int position = m_positions[row];
        const Item& item = m_data->items.at(position);
        lines += shownPlot(item);
        for (int ending = 0; ending < item.endings.size(); ++ending) {
            lines += (item.answer == ending ? u"✓ "_s : QString()) + item.endings[ending] + u'\n' +
                     tr("%Ln vote(s)", nullptr, qRound(m_results.votes.at(position)[ending]));
        }
        std::ranges::for_each(m_results.items.at(position).notes,
                              [&](const QString& note) { lines += tr("Note: %1").arg(note); });
    }
    m_item->setText(lines.join("\n\n"_L1));
}

} // namespace epilogue
