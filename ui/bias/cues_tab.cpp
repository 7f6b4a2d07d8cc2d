#include "ui/bias/cues_tab.h"

#include "core/base/indices.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"
#include "core/systems/measures.h"
#include "ui/bias/cue_plot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rich_text.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace epilogue {
namespace {

constexpr int qColumn = 4;

std::vector<TextTableModel::Column> cueColumns() {
    return {{.title = CuesTab::tr("Cue")},
            {.title = CuesTab::tr("Right"),
             .help = CuesTab::tr("Items whose right ending has it, while a wrong one does not.")},
            {.title = CuesTab::tr("Wrong"),
             .help = CuesTab::tr("Items whose right ending lacks it, while a wrong one has it.")},
            {.title = CuesTab::tr("Effect"),
             .help = CuesTab::tr("How far the share of Right lies from chance, in points.")},
            {.title = CuesTab::tr("q"),
             .help = CuesTab::tr("The exact sign test’s p, after Benjamini-Hochberg correction among the "
                                 "words or among the bigrams.")}};
}

} // namespace

CuesTab::CuesTab(AuditSession& session)
    : AuditTab(session), m_kind(named(new QComboBox, "cueKind", tr("Kind of cue"))),
      m_summary(named(makeParagraph({}, Role::Muted), "cueSummary", {})),
      m_makeRule(makeButton("makeRule", tr("Make It a Rule"))),
      m_model(new TextTableModel(cueColumns(), this)), m_sorted(new QSortFilterProxyModel(this)),
      m_plot(named(new CuePlot, "cuePlot", tr("Effect against frequency"))), m_frequent(makeRichParagraph()) {
    m_kind->addItems({tr("Words"), tr("Bigrams")});
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(TextTableModel::sortRole);
    m_table = named(makeCompactTable(m_sorted), "cues", tr("Cues"));
    for (int section = 1; section <= qColumn; ++section) { // The header would keep room for an arrow in each.
        m_table->horizontalHeader()->setSectionResizeMode(section, QHeaderView::Fixed);
        m_table->setColumnWidth(section,
                                fontMetrics().horizontalAdvance(u"0.0002"_s) + space::wide + space::tight);
    }
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(qColumn, Qt::AscendingOrder);
    addSortShortcut(this, m_table);
    setLayout(column({row({m_kind, {m_summary, 1}, m_makeRule}),
                      {row({{m_table, 11}, {makeFrame(Role::Card, column({m_plot}), space::normal), 10}}), 1},
                      m_frequent}));

    connect(m_kind, &QComboBox::activated, this, &CuesTab::fill);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CuesTab::showCurrentCue);
    connect(m_plot, &CuePlot::clicked, this,
            [this](int cue) { m_table->setCurrentIndex(m_sorted->mapFromSource(m_model->index(cue, 0))); });
    connect(m_makeRule, &QPushButton::clicked, this, &CuesTab::makeRule);
}

void CuesTab::display() {
    if (m_filled == audit().survey) {
        showCurrentCue();
    } else {
        m_filled = audit().survey;
        fill();
    }
}

void CuesTab::fill() {
    m_model->resetRows({});
    m_cues = audit().set.cues;
    std::erase_if(m_cues, [&](const Cue& cue) { return cue.isBigram() != (m_kind->currentIndex() == 1); });
    std::vector<TextTableModel::Row> rows;
    for (const Cue& cue : m_cues) {
        const qint64 rank = std::ssize(rows);
        rows.push_back({.key = rank,
                        .cells = {cue.token, locale().toString(cue.right), locale().toString(cue.wrong),
                                  signedText(100 * cue.effect, 0), roughPValueText(cue.q)},
                        .sortKeys = {cue.token, cue.right, cue.wrong, cue.effect, rank}});
    }
    m_plot->setCues(m_cues);
    m_model->resetRows(std::move(rows));
    m_summary->setText(
        tr("%L1 of %L2 with at least %3 items are significant.")
            .arg(std::ranges::count_if(m_cues, [](const Cue& cue) { return cue.q < significanceLevel; }))
            .arg(m_cues.size())
            .arg(leastCueItems));
    const auto line = [](const QString& label, const QStringList& words) {
        return colouredHtml(label, colours().muted) + u' ' +
               (words.isEmpty() ? tr("none") : words.join(u" · "_s)).toHtmlEscaped();
    };
    m_frequent->setText(line(tr("Among the top 50 of right endings only:"), survey().frequentWords.right) +
                        "<br>"_L1 +
                        line(tr("Among the top 50 of wrong endings only:"), survey().frequentWords.wrong));
    m_table->selectRow(0);
    showCurrentCue();
}

int CuesTab::currentCue() const {
    return m_sorted->mapToSource(m_table->currentIndex()).row();
}

void CuesTab::showCurrentCue() {
    const int current = currentCue();
    m_plot->setCurrent(current);
    m_makeRule->setEnabled(current >= 0);
    if (current < 0) {
        m_channel.cancel();
        Q_EMIT listed({});
        return;
    }
    const Cue cue = m_cues.at(current);
    workspace().reader().request(
        m_channel,
        [cue, audited = audit().survey](Project& /*project*/) {
            const auto [right, wrong] = itemsWithCue(audited->labelled.items, cue.token);
            ItemListing listing{
                .title = tr("“%1”").arg(cue.token),
                .groups = {{tr("In the right ending"), selected(audited->labelled.positions, right)},
                           {tr("In a wrong one"), selected(audited->labelled.positions, wrong)}},
                .marker = wordListMeasure(listEntryFor(cue.token), cue.effect > 0)};
            if (cue.effect < 0) {
                std::ranges::reverse(listing.groups);
            }
            return listing;
        },
        [this](const ItemListing& listing) { Q_EMIT listed(listing); });
}

void CuesTab::makeRule() {
    const Cue& cue = m_cues.at(currentCue());
    const SavedRule rule{.name = (cue.effect > 0 ? tr("More %1") : tr("Fewer %1")).arg(cue.token),
                         .definition = listEntryFor(cue.token),
                         .prefersMore = cue.effect > 0};
    workspace().write(
        this,
        [rule](Project& project) {
            saveRule(project, rule);
            return rule.name;
        },
        [this](const QString& name) {
            Q_EMIT workspace().noticed(
                tr("Added the rule “%1”. It was chosen on these items, so judge it on another dataset.")
                    .arg(name));
        });
}

} // namespace epilogue
