#include "ui/train/run_controller.h"

#include "core/models/catalogue.h"
#include "core/models/leakage.h"
#include "core/models/placement.h"
#include "core/models/run_execution.h"
#include "core/models/run_summary.h"
#include "ui/workspace/download_prompt.h"

namespace epilogue {

void RunController::start(const std::vector<RunRequest>& requests) {
    const auto ask = [this, requests](const std::optional<Need>& need) {
        const auto goOn = [this, requests] { checkLeaks(requests); };
        if (!need || !isOnHub(need->pretrained)) {
            goOn();
            return;
        }
        std::vector<RunRequest> without = requests;
        std::ranges::for_each(without,
                              [&](RunRequest& request) { request.settings[need->option] = need->fallback; });
        const Answer instead{.objectName = "doWithout",
                             .text = tr("Train Without It"),
                             .then = [this, without] { checkLeaks(without); }};
        askToDownload(m_workspace, m_page, need->pretrained, goOn,
                      need->fallback.isEmpty() ? std::nullopt : std::optional(instead));
    };
    m_workspace.reader().post(
        this, [first = requests.at(0)](Project& /*project*/) { return needOf(specOf(first)); }, ask);
}

void RunController::checkLeaks(const std::vector<RunRequest>& requests) {
    const auto goOn = [this, requests](bool leavingOut) {
        std::vector<RunRequest> chosen = requests;
        std::ranges::for_each(chosen, [&](RunRequest& request) { request.leavesOutSeen = leavingOut; });
        queue(chosen);
    };
    m_workspace.reader().post(
        this, [first = requests.at(0)](Project& project) { return describeLeak(project, specOf(first)); },
        [this, goOn](const QString& leak) {
            if (leak.isEmpty()) {
                goOn(false);
                return;
            }
            choose(m_page, leak, tr("Kept in, they inflate the test accuracy, and the result is marked."),
                   {{.objectName = "leaveOut", .text = tr("Leave Them Out"), .then = [goOn] { goOn(true); }},
                    {.objectName = "keepIn", .text = tr("Keep Them"), .then = [goOn] { goOn(false); }}});
        });
}

void RunController::queue(const std::vector<RunRequest>& requests) {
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
