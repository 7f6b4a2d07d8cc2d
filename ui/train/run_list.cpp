#include "ui/train/run_list.h"

#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "ui/train/run_stopping.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QAction>
#include <QTableView>
#include <QToolButton>

namespace epilogue {
namespace {

std::vector<TextTableModel::Column> runColumns() {
    return {{.title = RunList::tr("Run")},
            {.title = RunList::tr("Seed")},
            {.title = RunList::tr("Status")},
            {.title = RunList::tr("Held out"),
             .help = RunList::tr(
                 "With its 95% interval. Optimistic, since the same items chose each fold’s epoch.")},
            {.title = RunList::tr("Test"),
             .help = RunList::tr("The best fold on the test set, with its 95% interval.")}};
}

} // namespace

RunList::RunList(Workspace& workspace)
    : WorkspaceView(workspace), m_model(new TextTableModel(runColumns(), this)),
      m_table(named(makeCompactTable(m_model), "runs", tr("Runs"))),
      m_pause(makeAction(this, "pauseRun", tr("Pause"), {Qt::CTRL | Qt::Key_P})),
      m_stop(makeAction(this, "stopRun", tr("Stop"), {Qt::CTRL | Qt::Key_Period})),
      m_duplicate(makeAction(this, "duplicateRun", tr("Duplicate"), {Qt::CTRL | Qt::Key_D})),
      m_rename(makeAction(this, "renameRun", tr("Rename"), {Qt::Key_F2})),
      m_dropWeights(makeAction(this, "dropWeights", tr("Drop Weights"))),
      m_delete(makeAction(this, "deleteRun", tr("Delete"), {Qt::Key_Delete})) {
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->addActions(actions());
    QLabel* hint = makeLabel(tr("Select several runs to overlay them."), Role::Muted);
    hint->setWordWrap(true);
    setLayout(column({row({{hint, 1},
                           makeButton(m_pause),
                           makeButton(m_stop),
                           makeButton(m_duplicate),
                           makeButton(m_rename),
                           makeButton(m_dropWeights),
                           makeButton(m_delete)}),
                      m_table}));

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        updateActions();
        Q_EMIT selectedRunsChanged();
    });
    connect(m_table, &QTableView::pressed, this, [this](const QModelIndex& index) {
        const Run* run = overview().run(RunId{m_model->keyAt(index.row())});
        if (run != nullptr && run->modelState != ModelState::None) {
            this->workspace().select(selection().withRun(run->id));
        }
    });
    connect(&workspace.jobs(), &JobQueue::changed, this, &RunList::refreshIfVisible);
    connect(&workspace.scheduler(), &RunScheduler::scheduled, this, [this](std::vector<RunId> runs) {
        refresh();
        runs.resize(std::min(runs.size(), colours().series.size())); // More curves could not be told apart.
        selectRuns(runs);
    });
    connect(&workspace, &Workspace::written, this, &RunList::refreshIfVisible);
    connect(m_pause, &QAction::triggered, this, &RunList::togglePause);
    connect(m_stop, &QAction::triggered, this, &RunList::stop);
    connect(m_duplicate, &QAction::triggered, this,
            [this] { Q_EMIT duplicateRequested(requestOf(selectedRuns().at(0))); });
    connect(m_rename, &QAction::triggered, this, &RunList::rename);
    connect(m_dropWeights, &QAction::triggered, this, &RunList::dropSelectedWeights);
    connect(m_delete, &QAction::triggered, this, &RunList::remove);
}

std::vector<Run> RunList::selectedRuns() const {
    std::vector<Run> runs;
    for (const Run& run : overview().runs) {
        if (m_table->selectionModel()->isSelected(m_model->indexOfKey(numberOf(run.id)))) {
            runs.push_back(run);
        }
    }
    return runs;
}

void RunList::selectRuns(const std::vector<RunId>& runs) {
    QItemSelection chosen;
    for (const RunId run : runs) {
        const QModelIndex index = m_model->indexOfKey(numberOf(run));
        if (!index.isValid()) {
            continue;
        }
        chosen.select(index, index);
        m_table->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
    }
    // A clustering is scheduled too, but listed on its own page.
    if (!chosen.isEmpty()) {
        m_table->selectionModel()->select(chosen,
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

std::vector<JobStatus> RunList::selectedJobs() const {
    std::vector<JobStatus> jobs;
    for (const Run& run : selectedRuns()) {
        if (const auto job = workspace().scheduler().jobOf(run.id); job && job->state != JobState::Stopping) {
            jobs.push_back(*job);
        }
    }
    return jobs;
}

QString RunList::statusCell(const Run& run) const {
    const auto job = workspace().scheduler().jobOf(run.id);
    if (job && run.active() && job->state != JobState::Waiting) {
        const QString state = job->state == JobState::Paused ? tr("Paused at %1%") : tr("Running, %1%");
        return job->state == JobState::Stopping ? tr("Stopping")
                                                : state.arg(static_cast<int>(job->fraction * 100));
    }
    return statusText(run);
}

QStringList RunList::cellsOf(const Run& run) const {
    const auto heldOut = run.accuracyOn(run.spec.train);
    return {titleOf(run), QString::number(run.spec.seed), statusCell(run),
            heldOut ? accuracyWithCount(*heldOut) + unansweredMark(run) : u"–"_s, testAccuracyText(run)};
}

void RunList::refresh() {
    std::vector<TextTableModel::Row> rows;
    for (const Run& run : overview().runs) {
        if (run.kind != RunKind::Clustering) {
            rows.push_back({.key = numberOf(run.id), .cells = cellsOf(run)});
        }
    }
    m_model->setRows(rows);
    if (!rows.empty() && !m_table->selectionModel()->hasSelection()) {
        const RunId current = selection().run.value_or(RunId());
        selectRuns({m_model->indexOfKey(numberOf(current)).isValid() ? current : RunId{rows.back().key}});
    }
    updateActions();
}

void RunList::updateActions() {
    const std::vector<Run> runs = selectedRuns();
    const std::vector<JobStatus> jobs = selectedJobs();
    const auto count = [&](JobState state) { return std::ranges::count(jobs, state, &JobStatus::state); };
    const bool resumable = jobs.empty() && std::ranges::any_of(runs, &Run::resumable);
    m_pause->setText(resumable || count(JobState::Paused) > 0 ? tr("Resume") : tr("Pause"));
    m_pause->setEnabled(resumable || count(JobState::Paused) + count(JobState::Running) > 0);
    m_stop->setEnabled(!jobs.empty() || std::ranges::any_of(runs, &Run::atSlurm) ||
                       (runs.size() == 1 && !runs.front().otherMachine.isEmpty()));
    m_duplicate->setEnabled(runs.size() == 1);
    m_rename->setEnabled(runs.size() == 1);
    m_delete->setEnabled(!runs.empty() && std::ranges::none_of(runs, &Run::active));
    m_dropWeights->setEnabled(m_delete->isEnabled() && std::ranges::any_of(runs, &Run::weightBytes));
}

void RunList::togglePause() {
    const std::vector<JobStatus> jobs = selectedJobs();
    if (jobs.empty()) {
        Q_EMIT resumeRequested(selectedRuns());
    }
    const bool pause = std::ranges::count(jobs, JobState::Paused, &JobStatus::state) == 0;
    for (const JobStatus& job : jobs) {
        workspace().jobs().setPaused(job.id, pause);
    }
}

void RunList::stop() {
    const std::vector<Run> runs = selectedRuns();
    stopRuns(workspace(), runs);
    // A second Stop gives up on a cluster that cannot be reached any more.
    if (runs.size() == 1 && !runs.front().otherMachine.isEmpty() &&
        runs.front().job.value_or(SlurmJob{.cancelling = true}).cancelling) {
        askToMarkInterrupted(runs.front());
    }
}

void RunList::askToMarkInterrupted(const Run& run) {
    confirm(this,
            tr("%1 is under way on %2, and cannot be stopped from here.").arg(titleOf(run), run.otherMachine),
            tr("If you know that its program there has ended, mark it as interrupted. It can then be resumed "
               "or deleted."),
            tr("Mark as Interrupted"), [this, id = run.id] {
                workspace().write([id](Project& project) { markInterrupted(project, id); });
            });
}

void RunList::rename() {
    const Run run = selectedRuns().at(0);
    askForName(this, tr("Rename Run"), run.name, [this, id = run.id](const QString& name) {
        workspace().write([=](Project& project) { renameRun(project, id, name); });
    });
}

void RunList::dropSelectedWeights() {
    const std::vector<Run> runs = selectedRuns();
    qint64 bytes = 0;
    std::ranges::for_each(runs, [&](const Run& run) { bytes += run.weightBytes; });
    confirm(this, tr("Drop %1 of weights?").arg(sizeText(bytes)),
            tr("Curves, predictions and accuracies stay. Nothing new can then be scored or explained."),
            tr("Drop"), [this, runs] {
                for (const Run& run : runs) {
                    workspace().write([id = run.id](Project& project) { dropWeights(project, id); });
                }
            });
}

void RunList::remove() {
    const std::vector<Run> runs = selectedRuns();
    confirm(this,
            runs.size() == 1 ? tr("Delete %1?").arg(titleOf(runs.front()))
                             : tr("Delete %n run(s)?", nullptr, static_cast<int>(runs.size())),
            tr("Curves, weights and predictions go too. This cannot be undone."), tr("Delete"), [this, runs] {
                for (const Run& run : runs) {
                    workspace().write([id = run.id](Project& project) { deleteRun(project, id); });
                }
            });
}

} // namespace epilogue
