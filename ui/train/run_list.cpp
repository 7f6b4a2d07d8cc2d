#include "ui/train/run_list.h"

#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "ui/train/run_stopping.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text_table_model.h"

#include <QAction>
#include <QTableView>
#include <QToolButton>

namespace epilogue {
namespace {

constexpr std::size_t mostRunsOverlaid = 8; // More curves could not be told apart.

std::vector<TextTableModel::Column> runColumns() {
    return {{.title = RunList::tr("Run")},
            {.title = RunList::tr("Seed")},
            {.title = RunList::tr("Status")},
            {.title = RunList::tr("Held out")},
            {.title = RunList::tr("Test")}};
}

} // namespace

RunList::RunList(Workspace& workspace)
    : WorkspaceView(workspace), m_model(new TextTableModel(runColumns(), this)),
      m_table(named(new RunTable(m_model), "runs", tr("Runs"))),
      m_pause(makeAction(this, "pauseRun", tr("Pause"), {Qt::CTRL | Qt::Key_P})),
      m_stop(makeAction(this, "stopRun", tr("Stop"), {Qt::CTRL | Qt::Key_Period})),
      m_duplicate(makeAction(this, "duplicateRun", tr("Duplicate"), {Qt::CTRL | Qt::Key_D})),
      m_rename(makeAction(this, "renameRun", tr("Rename"), {Qt::Key_F2})),
      m_dropWeights(makeAction(this, "dropWeights", tr("Drop Weights"))),
      m_delete(makeAction(this, "deleteRun", tr("Delete"), {Qt::Key_Delete})) {
    m_table->addActions(actions());
    m_table->setAccessibleDescription(tr("Space adds a run to the charts, or takes it off."));
    const auto buttons = [](std::initializer_list<QAction*> commands) {
        QBoxLayout* line = row({}, space::tight);
        for (QAction* command : commands) {
            QToolButton* button = makeButton(command);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            line->addWidget(button);
        }
        return line;
    };
    QPushButton* newRun = makeButton("newRun", tr("&New Run…"), Role::Primary);
    setLayout(column(
        {row({{makeLabel(tr("Runs"), Role::Heading), 1}, newRun}),
         {m_table, 1},
         column({buttons({m_pause, m_stop, m_duplicate}), buttons({m_rename, m_dropWeights, m_delete})},
                space::tight)}));
    layout()->setContentsMargins(space::wide, space::normal, 0, space::normal);
    setFocusProxy(m_table);

    connect(newRun, &QPushButton::clicked, this, &RunList::newRunRequested);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        updateActions();
        Q_EMIT selectedRunsChanged();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RunList::selectedRunsChanged, Qt::QueuedConnection);
    connect(m_table, &QTableView::pressed, this, [this](const QModelIndex& index) {
        const Run* run = overview().run(RunId{m_model->keyAt(index.row())});
        if (run != nullptr && run->modelState != ModelState::None) {
            this->workspace().select(selection().withRun(run->id));
        }
    });
    connect(&workspace.jobs(), &JobQueue::changed, this, &RunList::refreshIfVisible);
    connect(&workspace.scheduler(), &RunScheduler::scheduled, this, [this](std::vector<RunId> runs) {
        readRuns();
        runs.resize(std::min(runs.size(), mostRunsOverlaid));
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

std::optional<RunId> RunList::currentRun() const {
    const QModelIndex current = m_table->currentIndex();
    if (m_table->selectionModel()->isSelected(current)) {
        return m_table->runAt(current.row());
    }
    const std::vector<Run> runs = selectedRuns();
    return runs.empty() ? std::nullopt : std::optional(runs.back().id);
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
        m_table->scrollTo(m_table->currentIndex());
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

RunTable::Entry RunList::entryOf(const Run& run) const {
    QStringList state{statusCell(run)};
    if (const auto own = run.accuracyOn(run.spec.train)) {
        const QString figure = percentText(own->value());
        state +=
            (run.kind == RunKind::Trained ? tr("held out %1").arg(figure) : figure) + unansweredMark(run);
    }
    if (const auto test = run.testAccuracy()) {
        state += (run.leakedItems(run.spec.test) > 0 ? tr("test %1 ⚠ leak") : tr("test %1"))
                     .arg(percentText(test->value()));
    }
    return {.title = titleOf({.id = run.id, .name = run.name, .spec = run.spec}),
            .differences = (run.distinctions + QStringList{tr("seed %1").arg(run.spec.seed)}).join(", "_L1),
            .state = state.join(u" · "_s)};
}

void RunList::readRuns() {
    std::vector<TextTableModel::Row> rows;
    std::map<RunId, RunTable::Entry> entries;
    for (const Run& run : overview().runs) {
        if (run.kind != RunKind::Clustering) {
            rows.push_back({.key = numberOf(run.id), .cells = cellsOf(run)});
            entries[run.id] = entryOf(run);
        }
    }
    m_table->setEntries(std::move(entries));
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
