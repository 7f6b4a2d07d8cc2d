#include "ui/train/sweep_tab.h"

#include "core/runs/sweep_wording.h"
#include "ui/train/run_stopping.h"
#include "ui/train/sweep_plot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"

#include <QHeaderView>
#include <QTableView>

namespace epilogue {

SweepTab::SweepTab(Workspace& workspace)
    : WorkspaceView(workspace), m_sweep(named(new Picker<SweepId>(16), "sweep", tr("Sweep"))),
      m_conclusion(named(makeParagraph({}, Role::Heading), "sweepConclusion", {})),
      m_cautions(named(makeParagraph({}, Role::Muted), "sweepCautions", {})),
      m_plot(named(new SweepPlot, "sweepPlot", tr("Accuracy against each option"))),
      m_plotFrame(makeFrame(Role::Card, column({m_plot}), space::tight)), m_tablePlace(column({})),
      m_curves(makeButton("sweepCurves", tr("Show Curves"))), m_stop(makeButton("stopSweep", tr("Stop"))),
      m_resume(makeButton("resumeSweep", tr("Resume"))),
      m_test(makeButton("testSweep", tr("Test the Best"))) {
    auto* contents = new QWidget;
    contents->setLayout(column({row({{m_sweep, 1}, m_curves, m_stop, m_resume, m_test}),
                                m_conclusion,
                                {m_plotFrame, 1},
                                {m_tablePlace, 1},
                                m_cautions}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));

    m_sweep->onPicked(this, [this](auto) { refresh(); });
    connect(m_plot, &SweepPlot::picked, this, [this](int setting) {
        m_table->selectRow(setting);
        m_plot->setAccessibleDescription(sweepTable(m_results).rows.at(setting).join(", "_L1));
    });
    connect(m_plot, &SweepPlot::activated, this, &SweepTab::requestCurves);
    connect(m_curves, &QPushButton::clicked, this, &SweepTab::requestCurves);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_stop->setEnabled(false);
        stopRuns(this->workspace(), m_results.runs());
    });
    connect(m_resume, &QPushButton::clicked, this, [this] { Q_EMIT resumeRequested(m_results.runs()); });
    connect(m_test, &QPushButton::clicked, this, [this] {
        const auto test = [this, id = m_results.sweep.id] {
            this->workspace().scheduler().testSweep(id);
            refresh();
        };
        if (m_results.resumableRuns() == 0 || m_results.sweep.chosen) {
            test();
            return;
        }
        confirm(this, tr("Choose without the %n unfinished run(s)?", nullptr, m_results.resumableRuns()),
                tr("A sweep sends only one setting to the test set. The choice stays, even if another "
                   "setting does better later."),
                tr("Test the Best"), test);
    });
}

void SweepTab::showSweep(SweepId sweep) {
    refresh();
    m_sweep->setValue(sweep);
    refresh();
}

void SweepTab::refresh() {
    const std::vector<Sweep>& sweeps = overview().sweeps;
    if (sweeps.empty()) {
        m_placeholder->showMessage(
            tr("No sweeps yet"),
            tr("Choose an option under “Try several values of…” in New Run. The held-out folds pick the "
               "best setting, and only that one is scored on the test set."));
        return;
    }
    std::vector<Picker<SweepId>::Entry> entries;
    for (const Sweep& sweep : sweeps) {
        entries.emplace(entries.begin(), sweep.id, sweepTitle(summariseSweep(overview(), sweep)));
    }
    m_sweep->setEntries(entries);
    m_results = summariseSweep(
        overview(), *std::ranges::find(sweeps, m_sweep->value().value_or(sweeps.back().id), &Sweep::id));
    std::vector<RunId> finished;
    for (const Run& run : m_results.runs()) {
        if (run.status == RunStatus::Finished) {
            finished.push_back(run.id);
        }
    }
    if (finished != m_comparedRuns) {
        m_comparedRuns = finished;
        m_pValues.clear();
        workspace().reader().request(
            m_comparing,
            [summary = m_results](Project& project) {
                SweepResults compared = summary;
                compareWithBest(project, compared);
                return compared;
            },
            [this](const SweepResults& compared) {
                std::ranges::for_each(compared.settings, [this](const SweptSetting& setting) {
                    m_pValues[setting.values] = setting.p;
                });
                display();
            });
    }
    m_placeholder->showContents();
    display();
}

void SweepTab::display() {
    std::ranges::for_each(m_results.settings,
                          [this](SweptSetting& setting) { setting.p = m_pValues[setting.values]; });
    m_conclusion->setText(sweepConclusion(m_results, overview()));
    m_cautions->setText(sweepCautions(m_results).join(u' '));
    m_plot->setResults(m_results);
    m_plot->setAccessibleDescription(m_conclusion->text());
    m_plotFrame->setVisible(m_results.best && !m_results.sweep.grid.empty());
    showSettings(sweepTable(m_results));
    const bool writable = !overview().readOnly;
    m_stop->setEnabled(writable && std::ranges::any_of(m_results.runs(), [](const Run& run) {
                           return run.active() && !run.job.value_or(SlurmJob()).cancelling;
                       }));
    m_resume->setEnabled(writable && m_results.resumableRuns() > 0);
    m_test->setEnabled(writable && m_results.awaitsTest() &&
                       !workspace().scheduler().isTesting(m_results.sweep.id));
}

void SweepTab::showSettings(const Table& table) {
    if (table.header != m_header) {
        m_header = table.header;
        delete m_table;
        m_table = named(makeTableFor(table), "sweepSettings", tr("Settings"));
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        m_table->horizontalHeader()->setStretchLastSection(true);
        m_tablePlace->addWidget(m_table);
        m_plot->setCurrent(std::nullopt);
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& current) { m_plot->setCurrent(current.row()); });
        connect(m_table, &QTableView::activated, this, &SweepTab::requestCurves);
    }
    showTable(m_table, table);
}

// The selected setting's, or else the best one's.
void SweepTab::requestCurves() {
    const int row = m_table->currentIndex().row();
    std::vector<RunId> ids;
    std::ranges::transform(m_results.settings.at(row >= 0 ? row : m_results.best.value_or(0)).runs,
                           std::back_inserter(ids), &Run::id);
    Q_EMIT curvesRequested(ids);
}

} // namespace epilogue
