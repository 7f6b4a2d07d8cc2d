#include "ui/train/train_page.h"

#include "ui/runs/run_launcher.h"
#include "ui/runs/train_form.h"
#include "ui/train/run_charts.h"
#include "ui/train/run_details.h"
#include "ui/train/run_list.h"
#include "ui/train/slurm_bar.h"
#include "ui/train/sweep_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/placeholder.h"

#include <QTabWidget>

namespace epilogue {

TrainPage::TrainPage(Workspace& workspace)
    : WorkspaceView(workspace), m_form(new TrainForm(workspace)), m_charts(new RunCharts(workspace)),
      m_list(new RunList(workspace)), m_details(new RunDetails(workspace)) {
    constexpr int formCharacters = 45;
    constexpr int detailLines = 6;
    m_form->setFixedWidth(formCharacters * fontMetrics().horizontalAdvance(u'0'));
    m_details->setMinimumHeight(detailLines * fontMetrics().lineSpacing());
    auto* results = new QWidget;
    results->setLayout(column({{m_charts, 5}, {m_list, 3}, {m_details, 1}}));
    auto* sweeps = new SweepTab(workspace);
    auto* tabs = named(new QTabWidget, "trainTabs", tr("Runs and sweeps"));
    tabs->addTab(results, tr("Runs"));
    tabs->addTab(sweeps, tr("Sweeps"));
    for (QWidget* tab : std::initializer_list<QWidget*>{results, sweeps}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
    }
    auto* contents = new QWidget;
    contents->setLayout(column({{tabs, 1}, new SlurmBar(workspace)}, space::tight));
    m_placeholder = new Placeholder(contents);
    setLayout(row({m_form, {m_placeholder, 1}}, 0));
    layout()->setContentsMargins(0, 0, space::wide, 0);
    m_placeholder->setContentsMargins(0, space::normal, 0, space::normal);

    auto* launcher = new RunLauncher(workspace, this);
    connect(m_form, &TrainForm::submitted, launcher, &RunLauncher::start);
    connect(m_list, &RunList::resumeRequested, launcher, &RunLauncher::resume);
    connect(sweeps, &SweepTab::resumeRequested, launcher, &RunLauncher::resume);
    connect(launcher, &RunLauncher::queued, this, [=, this](RunId first) {
        const Run* run = overview().run(first);
        if (run != nullptr && run->sweep) {
            sweeps->showSweep(*run->sweep);
        } else {
            tabs->setCurrentWidget(results);
        }
    });
    connect(sweeps, &SweepTab::curvesRequested, this, [=, this](const std::vector<RunId>& runs) {
        tabs->setCurrentWidget(results);
        m_list->selectRuns(runs);
    });
    connect(m_list, &RunList::selectedRunsChanged, this, &TrainPage::refresh);
    connect(m_list, &RunList::duplicateRequested, this, [this](const RunRequest& request) {
        m_form->fillFrom(request);
        Q_EMIT this->workspace().noticed(
            tr("The form now holds that run’s settings. Change what you like, then press Start."));
    });
}

void TrainPage::chooseModel(const QString& model) {
    m_form->chooseModel(model);
}

void TrainPage::refresh() {
    if (std::ranges::any_of(overview().runs,
                            [](const Run& run) { return run.kind != RunKind::Clustering; })) {
        m_placeholder->showContents();
    } else if (std::ranges::any_of(overview().datasets, &Dataset::labelled)) {
        m_placeholder->showMessage(
            tr("No runs yet"),
            tr("A run’s loss and held-out accuracy are drawn here as it trains. The form’s "
               "defaults are a good first run."),
            tr("Start a Run"), [this] { m_form->submit(); });
    } else {
        m_placeholder->showMessage(tr("Nothing to train on yet"),
                                   tr("Training curves are drawn here. Models need items with answers."),
                                   tr("Import Stories…"), [this] { Q_EMIT workspace().importRequested(); });
    }
    const std::vector<Run> runs = m_list->selectedRuns();
    m_charts->setRuns(runs);
    m_details->setRun(runs.empty() ? std::nullopt : std::optional(runs.back().id));
}

} // namespace epilogue
