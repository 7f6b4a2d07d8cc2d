#include "ui/workspace/run_scheduler.h"

#include "core/options/placement.h"
#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/runs/run_execution.h"
#include "core/runs/run_summary.h"
#include "core/runs/sweep_results.h"
#include "core/slurm/job_watch.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

RunScheduler::RunScheduler(Workspace& workspace) : m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, &RunScheduler::testEndedSweeps);
}

void RunScheduler::carryOut(const std::vector<Run>& runs) {
    std::vector<RunId> ids;
    for (const Run& run : runs) {
        ids.push_back(run.id);
        if (run.sweep) {
            testOnceEnded(*run.sweep);
        }
        if (!run.job) {
            m_jobs[run.id] = startJobFor(run);
        }
    }
    for (const QString& host : hostsOf(runs)) {
        m_workspace.slurm().watch(host);
    }
    Q_EMIT scheduled(ids);
}

JobId RunScheduler::startJobFor(const Run& run) {
    return m_workspace.startJob(
        this, titleOf(run),
        {run.kind == RunKind::Imported ? Lane::Importing : Lane::Training, gpuOf(run.spec.device)},
        [id = run.id](Project& project, const Monitor& monitor) {
            Run ended = executeRun(project, id, monitor);
            if (!ended.message.isEmpty()) {
                throw Error(Tr::tr("%1: %2").arg(titleOf(ended), ended.message));
            }
            return ended;
        },
        [this](const Run& ended) {
            if (ended.kind == RunKind::Imported && !ended.notes.isEmpty()) {
                Q_EMIT m_workspace.noticed((QStringList(titleOf(ended)) + ended.notes).join(u'\n'));
            }
        },
        [this, id = run.id] {
            // The job may have failed to open the project, and so never have reached the run.
            if (const Run* left = m_workspace.overview().run(id); left != nullptr && left->active()) {
                rememberRunEnd(m_workspace.path(), id, RunStatus::Interrupted, {});
            }
        });
}

void RunScheduler::resume(RunId run) {
    m_workspace.write(
        this,
        [run](Project& project) {
            requeueRun(project, run);
            return std::vector{runWithId(project, run)};
        },
        std::bind_front(&RunScheduler::carryOut, this));
}

void RunScheduler::testOnceEnded(SweepId sweep) {
    m_awaited.insert(sweep);
}

void RunScheduler::testEndedSweeps() {
    for (const Sweep& sweep : m_workspace.overview().sweeps) {
        if (!m_awaited.contains(sweep.id)) {
            continue;
        }
        if (const SweepResults results = summariseSweep(m_workspace.overview(), sweep);
            results.awaitsTest() && results.resumableRuns() == 0) {
            testSweep(sweep.id);
        }
    }
}

void RunScheduler::testSweep(SweepId sweep) {
    m_awaited.erase(sweep);
    if (!m_beingTested.insert(sweep).second) {
        return;
    }
    const auto ended = [this, sweep](auto... /*value*/) {
        m_beingTested.erase(sweep);
        Q_EMIT m_workspace.changed();
    };
    m_workspace.startJob(
        this, tr("Testing the best of sweep %1").arg(numberOf(sweep)), Lane::Training,
        [sweep](Project& project, const Monitor& monitor) {
            testBestSetting(project, sweep, monitor);
            return true;
        },
        ended, ended);
}

std::optional<JobStatus> RunScheduler::jobOf(RunId run) const {
    const auto found = m_jobs.find(run);
    return found == m_jobs.end() ? std::nullopt : m_workspace.jobs().status(found->second);
}

} // namespace epilogue
