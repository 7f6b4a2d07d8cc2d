// Carries out queued runs as jobs, whichever page asked for them, and remembers which job has which run.
#pragma once

#include "core/jobs/job_queue.h"
#include "core/project/run.h"

#include <set>

namespace epilogue {

class Workspace;

class RunScheduler : public QObject {
    Q_OBJECT

public:
    explicit RunScheduler(Workspace& workspace);

    /// The runs must be queued in the project already. Those that are at Slurm are only watched.
    void carryOut(const std::vector<Run>& runs);
    void resume(RunId run);
    /// Scores the sweep's best setting on its test set, unless a job is doing so.
    void testSweep(SweepId sweep);
    /// The same, as soon as none of its runs is under way or could be resumed.
    void testOnceEnded(SweepId sweep);
    [[nodiscard]] bool isTesting(SweepId sweep) const { return m_beingTested.contains(sweep); }
    /// Nothing for a run that has ended or that another program is training.
    [[nodiscard]] std::optional<JobStatus> jobOf(RunId run) const;

Q_SIGNALS:
    void scheduled(const std::vector<epilogue::RunId>& runs);

private:
    [[nodiscard]] JobId startJobFor(const Run& run);
    void testEndedSweeps();

    Workspace& m_workspace;
    std::map<RunId, JobId> m_jobs;
    std::set<SweepId> m_awaited;
    std::set<SweepId> m_beingTested;
};

} // namespace epilogue
