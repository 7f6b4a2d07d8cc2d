#include "ui/train/run_controller.h"

#include "core/models/placement.h"
#include "core/models/run_execution.h"
#include "core/models/run_summary.h"

namespace epilogue {

void RunController::start(const std::vector<RunRequest>& requests) {
    m_workspace.write(
        this,
        [requests](Project& project) {
            std::vector<Run> runs;
            project.atomically([&] {
                for (const RunRequest& request : requests) {
                    runs.push_back(queueRun(project, request));
                }
            });
            return runs;
        },
        [this](const std::vector<Run>& runs) {
            std::vector<RunId> ids;
            for (const Run& run : runs) {
                submit(run);
                ids.push_back(run.id);
            }
            Q_EMIT queued(ids);
        });
}

void RunController::submit(const Run& run) {
    m_jobs[run.id] = m_workspace.startJob(
        titleOf(run), {Lane::Training, gpuOf(run.spec.device)},
        [id = run.id](Project& project, const Monitor& monitor) {
            if (const Run ended = executeRun(project, id, monitor); !ended.message.isEmpty()) {
                throw Error(tr("%1: %2").arg(titleOf(ended), ended.message));
            }
        });
}

std::optional<JobStatus> RunController::jobOf(RunId run) const {
    const auto found = m_jobs.find(run);
    return found == m_jobs.end() ? std::nullopt : m_workspace.jobs().status(found->second);
}

} // namespace epilogue
