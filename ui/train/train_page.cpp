#include "ui/train/train_page.h"

#include "core/results/run_conclusion.h"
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

#include <QScrollArea>
#include <QTabWidget>

namespace epilogue {

TrainPage::TrainPage(Workspace& workspace)
    : WorkspaceView(workspace), m_form(new TrainForm(workspace)),
      m_drawerFrame(named(makeFrame(Role::Side, column({m_form}), 0), "runDrawer", tr("New run"))),
      m_list(new RunList(workspace)),
      m_headline(named(makeParagraph({}, Role::Verdict), "runConclusion", {})),
      m_evidence(named(makeParagraph(), "runEvidence", {})), m_charts(new RunCharts(workspace)),
      m_details(new RunDetails(workspace)) {
    // The drawer covers the list exactly, so that nothing else moves when it opens.
    constexpr int sideCharacters = 50;
    for (QWidget* side : std::initializer_list<QWidget*>{m_drawerFrame, m_list}) {
        side->setFixedWidth(sideCharacters * fontMetrics().horizontalAdvance(u'0'));
    }
    auto* contents = new QWidget;
    contents->setLayout(column({{makeTabs(), 1}, new SlurmBar(workspace)}, space::tight));
    m_placeholder = new Placeholder(contents);
    m_placeholder->setContentsMargins(space::wide, space::normal, space::wide, space::normal);
    setLayout(row({m_drawerFrame, m_list, {m_placeholder, 1}}, 0));
    m_drawerFrame->hide();

    connect(m_form, &TrainForm::cancelled, this, [this] { setDrawer(Drawer::Closed); });
    connect(m_charts, &RunCharts::pensChanged, this, [this] { m_list->setPens(m_charts->pens()); });
    connect(m_list, &RunList::newRunRequested, this, [this] { setDrawer(Drawer::Open); });
    connect(m_list, &RunList::selectedRunsChanged, this, &TrainPage::showSelectedRuns);
    connect(m_list, &RunList::duplicateRequested, this, [this](const RunRequest& request) {
        setDrawer(Drawer::Open);
        m_form->fillFrom(request);
    });
    // A request that names no model, while a run is under way, is a request to watch that run.
    connect(
        &workspace, &Workspace::trainingRequested, this,
        [this](const QString& model) {
            if (model.isEmpty() && std::ranges::none_of(overview().runs, &Run::active)) {
                setDrawer(Drawer::Open);
            }
        },
        Qt::QueuedConnection);
}

QWidget* TrainPage::makeTabs() {
    constexpr int chartsShare =
        100; // The details get only the room that they need, unless there is no chart.
    QBoxLayout* shown =
        column({column({m_headline, m_evidence}, space::tight), {m_charts, chartsShare}, {m_details, 1}});
    shown->setContentsMargins(0, space::normal, 0, 0);
    QWidget* results = makeScrollArea(shown);
    auto* sweeps = new SweepTab(workspace());
    sweeps->layout()->setContentsMargins(0, space::normal, 0, 0);
    auto* tabs = named(new QTabWidget, "trainTabs", tr("Runs and sweeps"));
    tabs->addTab(results, tr("Runs"));
    tabs->addTab(sweeps, tr("Sweeps"));

    auto* launcher = new RunLauncher(workspace(), this);
    connect(m_form, &TrainForm::submitted, launcher, &RunLauncher::start);
    connect(m_list, &RunList::resumeRequested, launcher, &RunLauncher::resume);
    connect(sweeps, &SweepTab::resumeRequested, launcher, &RunLauncher::resume);
    connect(launcher, &RunLauncher::queued, this, [=, this](RunId first) {
        setDrawer(Drawer::Closed);
        const Run* run = overview().run(first);
        if (run != nullptr && run->sweep) {
            sweeps->showSweep(*run->sweep);
        } else {
            tabs->setCurrentWidget(results);
        }
    });
    connect(sweeps, &SweepTab::curvesRequested, this, [=, this](const std::vector<RunId>& runs) {
        tabs->setCurrentWidget(results);
        setDrawer(Drawer::Closed);
        m_list->selectRuns(runs);
    });
    return tabs;
}

void TrainPage::chooseModel(const QString& model) {
    setDrawer(Drawer::Open);
    m_form->chooseModel(model);
}

bool TrainPage::hasRuns() const {
    return std::ranges::any_of(overview().runs,
                               [](const Run& run) { return run.kind != RunKind::Clustering; });
}

void TrainPage::setDrawer(Drawer drawer) {
    m_drawer = drawer;
    refresh();
    if (drawer == Drawer::Open) {
        m_form->focusFirstChoice();
    } else if (m_list->isVisible()) {
        m_list->setFocus();
    }
}

void TrainPage::showEvent(QShowEvent* event) {
    if (m_drawer == Drawer::Closed && !hasRuns()) {
        m_drawer = Drawer::Automatic;
    }
    WorkspaceView::showEvent(event);
}

void TrainPage::refresh() {
    const bool open = m_drawer == Drawer::Open || (m_drawer == Drawer::Automatic && !hasRuns());
    m_drawerFrame->setVisible(open);
    m_list->setVisible(!open && hasRuns());
    if (m_list->isHidden()) {
        m_list->readRuns();
    }
    if (hasRuns()) {
        m_placeholder->showContents();
    } else if (std::ranges::any_of(overview().datasets, &Dataset::labelled)) {
        m_placeholder->showMessage(
            tr("No runs yet"),
            tr("Train one model on the endings only, and one on the whole story. The gap between them is "
               "what the story adds."),
            open ? QString() : tr("New Run…"), [this] { setDrawer(Drawer::Open); });
    } else {
        m_placeholder->showMessage(tr("Nothing to train on yet"),
                                   tr("Training curves are drawn here. Models need items with answers."),
                                   tr("Import Stories…"), [this] { Q_EMIT workspace().importRequested(); });
    }
    showSelectedRuns();
}

void TrainPage::showSelectedRuns() {
    const std::optional<RunId> current = m_list->currentRun();
    m_charts->setRuns(m_list->selectedRuns(), current);
    m_details->setRun(current);
    RunConclusion conclusion;
    if (const Run* run = overview().run(current)) {
        conclusion = concludeRun(overview(), *run, run->active() ? Findings() : workspace().findings());
    }
    m_headline->setText(conclusion.headline);
    m_evidence->setText(conclusion.evidence);
    m_evidence->setVisible(!conclusion.evidence.isEmpty());
}

} // namespace epilogue
