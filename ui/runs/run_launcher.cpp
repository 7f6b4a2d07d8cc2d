#include "ui/runs/run_launcher.h"

#include "core/project/slurm_jobs.h"
#include "core/runs/catalogue.h"
#include "core/runs/leakage.h"
#include "ui/runs/slurm_dialog.h"
#include "ui/workspace/download_prompt.h"

namespace epilogue {
namespace {

std::vector<DownloadNeed> downloadsFor(const RunOrder& order) {
    std::vector<DownloadNeed> needs;
    for (const RunRequest& request : order.requests) {
        for (DownloadNeed need : allNeedsOf(specOf(request))) {
            if (order.grid && std::ranges::count(*order.grid, need.option, &SweptOption::key) > 0) {
                need.fallback.clear(); // No other value may stand in for a swept one.
            }
            const auto same = [&](const DownloadNeed& other) {
                return other.pretrained.source == need.pretrained.source;
            };
            if (isOnHub(need.pretrained) && std::ranges::none_of(needs, same)) {
                needs.push_back(need);
            }
        }
    }
    return needs;
}

} // namespace

void RunLauncher::start(const RunOrder& order) {
    m_workspace.reader().post(
        this, [order](Project& project) { return outboundNotice(project, order.requests); },
        [this, order](const QString& notice) {
            if (notice.isEmpty()) {
                askAboutDownloads(order);
                return;
            }
            choose(m_page, tr("Send the items to a server?"),
                   notice + u' ' +
                       tr("Answers that the project has are not asked for again. Word maps and controls of "
                          "these runs send more."),
                   {{.objectName = "sendItems", .text = tr("Send"), .then = [this, order] {
                         askAboutDownloads(order);
                     }}});
        });
}

void RunLauncher::askAboutDownloads(const RunOrder& order) {
    if (order.forSlurm) { // The cluster downloads for itself.
        checkLeaks(order);
        return;
    }
    m_workspace.reader().post(
        this, [order](Project& /*project*/) { return downloadsFor(order); },
        [this, order](const std::vector<DownloadNeed>& needs) { askAbout(needs, order); });
}

void RunLauncher::askAbout(std::vector<DownloadNeed> needs, const RunOrder& order) {
    if (needs.empty()) {
        checkLeaks(order);
        return;
    }
    const DownloadNeed need = needs.front();
    needs.erase(needs.begin());
    RunOrder without = order;
    std::ranges::for_each(without.requests,
                          [&](RunRequest& request) { request.settings[need.option] = need.fallback; });
    const Answer instead{.objectName = "doWithout",
                         .text = tr("Train Without It"),
                         .then = [this, needs, without] { askAbout(needs, without); }};
    askToDownload(
        m_workspace, m_page, need.pretrained, [this, needs, order] { askAbout(needs, order); },
        need.fallback.isEmpty() ? std::nullopt : std::optional(instead));
}

void RunLauncher::checkLeaks(const RunOrder& order) {
    const auto goOn = [this, order](bool leavingOut) {
        RunOrder chosen = order;
        std::ranges::for_each(chosen.requests,
                              [&](RunRequest& request) { request.leavesOutSeen = leavingOut; });
        queue(chosen);
    };
    m_workspace.reader().post(
        this,
        [first = order.requests.at(0)](Project& project) { return describeLeak(project, specOf(first)); },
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

void RunLauncher::queue(const RunOrder& order) {
    if (!order.forSlurm) {
        m_workspace.write(
            this, [order](Project& project) { return queueRuns(project, order.requests, order.grid); },
            std::bind_front(&RunLauncher::begin, this));
        return;
    }
    askForSlurmSite(m_page, {.runs = static_cast<int>(order.requests.size()),
                             .send = [this, order](const SlurmSite& site) {
                                 sendToSlurm(site, [site, order](Project& project, const Monitor& monitor) {
                                     return submitRuns(project, site, order.requests, order.grid, monitor);
                                 });
                             }});
}

void RunLauncher::resume(const std::vector<Run>& runs) {
    std::vector<RunId> ids;
    std::optional<QString> host;
    for (const Run& run : runs) {
        if (run.resumable()) {
            ids.push_back(run.id);
            host = run.job ? run.job->host : host;
        }
    }
    const auto runHere = [this, ids] {
        std::ranges::for_each(ids, [this](RunId id) { m_workspace.scheduler().resume(id); });
    };
    if (!host) {
        runHere();
        return;
    }
    const auto send = [this, ids](const SlurmSite& site) {
        sendToSlurm(site, [site, ids](Project& project, const Monitor& monitor) {
            return resubmitRuns(project, site, ids, monitor);
        });
    };
    askForSlurmSite(m_page,
                    {.runs = static_cast<int>(ids.size()), .host = host, .send = send, .runHere = runHere});
}

void RunLauncher::sendToSlurm(const SlurmSite& site,
                              const std::function<Submission(Project&, const Monitor&)>& submit) {
    m_workspace.startJob(this, tr("Sending to %1").arg(placeName(site.host)), Lane::Interactive, submit,
                         [this](const Submission& submission) {
                             if (!submission.notes.isEmpty()) {
                                 Q_EMIT m_workspace.noticed(submission.notes.join(u'\n'));
                             }
                             begin(submission.runs);
                         });
}

void RunLauncher::begin(const std::vector<Run>& runs) {
    m_workspace.scheduler().carryOut(runs);
    Q_EMIT queued(runs.front().id);
}

} // namespace epilogue
