#include "ui/attention/reliance_tab.h"

#include "core/runs/catalogue.h"
#include "core/stats/wording.h"
#include "ui/items/item_list.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"

#include <QTableView>

namespace epilogue {

RelianceTab::RelianceTab(Workspace& workspace)
    : WorkspaceView(workspace),
      m_conclusion(named(makeParagraph({}, Role::Heading), "relianceConclusion", {})),
      m_chart(named(new BarChart(tr("Mean effect of removing it, in log-odds, with its 95% interval")),
                    "relianceChart", tr("Reliance by sentence position"))),
      m_words(named(makeTableFor(wordsTable({})), "relianceWords", tr("The words that matter most"))),
      m_wordsPlace(new Placeholder(m_words)), m_list(new ItemList(workspace)),
      m_sample(named(new Picker<int>(16), "relianceSample", tr("Size of the sample"))),
      m_measure(makeButton("measureReliance", tr("Measure"), Role::Primary)) {
    m_chart->setDrawsDots(true);
    m_chart->setLeastReach(1);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sample->setEntries({{200, tr("Up to %L1 items").arg(200)},
                          {1000, tr("Up to %L1 items").arg(1000)},
                          {std::numeric_limits<int>::max(), tr("All items")}});
    QLabel* legend = makeParagraph(tr("Effect: how far removing a word moves the log-odds, either way. Helps "
                                      "by: how far having the word moves them towards the right ending. "
                                      "Means over few items are rough."),
                                   Role::Muted);
    auto* contents = new QWidget;
    contents->setLayout(column(
        {m_conclusion,
         {row({{column({makeFrame(Role::Card, column({m_chart}), space::normal), {m_wordsPlace, 1}, legend}),
                3},
               {m_list, 2}},
              space::wide),
          1}}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({{m_placeholder, 1}, row({m_sample, m_measure, Stretch{}})}));
    layout()->setContentsMargins(0, space::normal, 0, 0);
    connect(m_measure, &QPushButton::clicked, this, &RelianceTab::measure);
    connect(m_words->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RelianceTab::listItems);
}

void RelianceTab::refresh() {
    const Run* run = overview().run(selection().run);
    const Dataset* dataset = overview().dataset(selection().dataset);
    std::optional<std::pair<AnalysisSubject, RunStatus>> subject;
    if (run != nullptr && dataset != nullptr && dataset->labelled > 0 && !run->active() &&
        traitsOf(run->spec).readsPlot) {
        subject = {{.run = run->id, .dataset = dataset->id, .slice = selection().slice}, run->status};
    }
    if (m_subject == subject && subject) {
        return;
    }
    m_subject = subject;
    m_reliance.reset();
    m_loading.cancel();
    m_measuring.cancel();
    display();
    if (subject) {
        workspace().reader().request(
            m_loading, [asked = subject->first](Project& project) { return storedReliance(project, asked); },
            [this](const std::optional<Reliance>& stored) {
                m_reliance = stored;
                display();
            });
    }
}

void RelianceTab::measure() {
    if (!m_subject) {
        return;
    }
    workspace().startJob(
        m_measuring, tr("Measuring what the run leans on"),
        [subject = m_subject->first, items = m_sample->value().value_or(1)](Project& project,
                                                                            const Monitor& monitor) {
            return measureReliance(project, subject, items, monitor);
        },
        [this](const Reliance& measured) {
            m_reliance = measured;
            display();
        },
        [this] { display(); });
    display();
}

void RelianceTab::display() {
    m_measure->setEnabled(m_subject && !m_measuring.busy());
    if (!m_subject) {
        m_placeholder->showMessage(
            tr("Nothing to measure"),
            tr("Choose a run that has ended and sees the plot, and items with answers."));
        return;
    }
    if (!m_reliance) {
        m_placeholder->showMessage(
            m_measuring.busy() ? tr("Measuring…") : tr("Which sentences and words does this run lean on?"),
            tr("Each sentence and word of the plots is removed in turn, and the items are scored again."));
        return;
    }
    m_conclusion->setText(m_reliance->conclusion());
    std::vector<Bar> bars;
    for (int place = 0; const auto& [size, help, items] : m_reliance->sentences) {
        bars.insert(bars.begin(), {.label = sentencePlaceName(place++),
                                   .value = size.mean,
                                   .low = std::max(size.interval.low, 0.0),
                                   .high = size.interval.high,
                                   .valueText = tr("%1 (odds %2; n = %3)")
                                                    .arg(numberLocale().toString(size.mean, 'f', 2),
                                                         oddsFactorText(size.mean), countText(items))});
    }
    m_chart->setBars(bars, {.y = 0, .label = tr("none")});
    showTable(m_words, wordsTable(*m_reliance));
    m_list->setVisible(!m_reliance->words.empty());
    m_chart->parentWidget()->setVisible(!m_reliance->onlyGuesses);
    m_wordsPlace->setVisible(!m_reliance->onlyGuesses);
    if (m_reliance->words.empty()) {
        m_wordsPlace->showMessage(
            tr("No word stands out"),
            tr("None that is in three or more of these plots moves the odds by 5% on average."));
    } else {
        m_wordsPlace->showContents();
        m_words->selectRow(0);
        listItems();
    }
    m_placeholder->showContents();
}

void RelianceTab::listItems() {
    if (const int row = m_words->currentIndex().row();
        m_subject && m_reliance && row >= 0 && row < std::ssize(m_reliance->words)) {
        const WordReliance& word = m_reliance->words[row];
        m_list->setListing({.title = tr("Items whose plot has “%1”").arg(word.word),
                            .groups = {{tr("Largest effect first"), word.positions}}},
                           m_subject->first.dataset);
    }
}

} // namespace epilogue
