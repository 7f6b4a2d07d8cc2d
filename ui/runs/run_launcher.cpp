#include "ui/runs/run_launcher.h"

#include "core/runs/catalogue.h"
#include "core/runs/leakage.h"
#include "ui/workspace/download_prompt.h"

namespace epilogue {

void RunLauncher::start(const std::vector<RunRequest>& requests) {
    m_workspace.reader().post(
        this, [requests](Project& project) { return outboundNotice(project, requests); },
        [this, requests](const QString& notice) {
            if (notice.isEmpty()) {
                askAboutDownloads(requests);
                return;
            }
            choose(m_page, tr("Send the items to a server?"),
                   notice + u' ' +
                       tr("Answers that the project has are not asked for again. Word maps and controls of "
                          "these runs send more."),
                   {{.objectName = "sendItems", .text = tr("Send"), .then = [this, requests] {
                         askAboutDownloads(requests);
                     }}});
        });
}

void RunLauncher::askAboutDownloads(const std::vector<RunRequest>& requests) {
    m_workspace.reader().post(
        this, [first = requests.at(0)](Project& /*project*/) { return allNeedsOf(specOf(first)); },
        [this, requests](const std::vector<DownloadNeed>& needs) { askAbout(needs, requests); });
}

void RunLauncher::askAbout(std::vector<DownloadNeed> needs, const std::vector<RunRequest>& requests) {
    std::erase_if(needs, [](const DownloadNeed& need) { return !isOnHub(need.pretrained); });
    if (needs.empty()) {
        checkLeaks(requests);
        return;
    }
    const DownloadNeed need = needs.front();
    needs.erase(needs.begin());
    std::vector<RunRequest> without = requests;
    std::ranges::for_each(without,
                          [&](RunRequest& request) { request.settings[need.option] = need.fallback; });
    const Answer instead{.objectName = "doWithout",
                         .text = tr("Train Without It"),
                         .then = [this, needs, without] { askAbout(needs, without); }};
    askToDownload(
        m_workspace, m_page, need.pretrained, [this, needs, requests] { askAbout(needs, requests); },
        need.fallback.isEmpty() ? std::nullopt : std::optional(instead));
}

void RunLauncher::checkLeaks(const std::vector<RunRequest>& requests) {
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

void RunLauncher::queue(const std::vector<RunRequest>& requests) {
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
            m_workspace.scheduler().carryOut(runs);
            Q_EMIT queued(runs.front().id);
        });
}

} // namespace epilogue
