#include "ui/train/run_stopping.h"

#include "core/project/runs.h"
#include "core/slurm/job_watch.h"

namespace epilogue {

void stopRuns(Workspace& workspace, const std::vector<Run>& runs) {
    for (const Run& run : runs) {
        if (const auto job = workspace.scheduler().jobOf(run.id)) {
            workspace.jobs().stop(job->id);
        }
    }
    if (hostsOf(runs).isEmpty()) {
        return;
    }
    workspace.write(
        &workspace,
        [runs](Project& project) {
            project.atomically([&] {
                for (const Run& run : runs) {
                    if (runWithId(project, run.id).atSlurm()) {
                        cancelJob(project, run.id);
                    }
                }
            });
            return hostsOf(runs);
        },
        [&workspace](const QStringList& hosts) {
            std::ranges::for_each(hosts, [&](const QString& host) { workspace.slurm().watch(host); });
        });
}

} // namespace epilogue
