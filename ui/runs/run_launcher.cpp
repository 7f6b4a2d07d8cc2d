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
    askWhereToSend(order, {});
}

void RunLauncher::askWhereToSend(const RunOrder& order, const QString& problem) {
    const auto send = [this, order](const SlurmSite& site) {
        const std::vector<Run>& known = m_workspace.overview().runs;
        const RunId newest = known.empty() ? RunId() : known.back().id;
        const auto askAgain = [this, order, newest, host = site.host](const QString& failure) {
            // Runs that were recorded before the failure are sent again, and not recorded twice.
            std::vector<RunId> unsent;
            bool recorded = false;
            for (const Run& run : m_workspace.overview().runs) {
                const bool ours = run.id > newest && run.spec.train == order.requests.front().train &&
                                  (run.job || run.resumable());
                recorded |= ours;
                if (ours && run.resumable()) {
                    unsent.push_back(run.id);
                }
            }
            if (!recorded) {
                askWhereToSend(order, failure);
            } else if (!unsent.empty()) {
                askWhereToResume(unsent, host, failure);
            }
        };
        sendToSlurm(
            site,
            [site, order](Project& project, const Monitor& monitor) {
                return submitRuns(project, site, order.requests, order.grid, monitor);
            },
            askAgain);
    };
    askForSlurmSite(m_page,
                    {.runs = static_cast<int>(order.requests.size()), .send = send, .problem = problem});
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
    if (host) {
        askWhereToResume(ids, *host, {});
    } else {
        resumeHere(ids);
    }
}

void RunLauncher::resumeHere(const std::vector<RunId>& runs) {
    std::ranges::for_each(runs, [this](RunId id) { m_workspace.scheduler().resume(id); });
}

void RunLauncher::askWhereToResume(const std::vector<RunId>& runs, const QString& host,
                                   const QString& problem) {
    const auto send = [this, runs](const SlurmSite& site) {
        sendToSlurm(
            site,
            [site, runs](Project& project, const Monitor& monitor) {
                return resubmitRuns(project, site, runs, monitor);
            },
            [this, runs, tried = site.host](const QString& failure) {
                askWhereToResume(runs, tried, failure);
            });
    };
    askForSlurmSite(m_page, {.runs = static_cast<int>(runs.size()),
                             .host = host,
                             .send = send,
                             .runHere = [this, runs] { resumeHere(runs); },
                             .problem = problem});
}

void RunLauncher::sendToSlurm(const SlurmSite& site,
                              const std::function<Submission(Project&, const Monitor&)>& submit,
                              const TextCallback& askAgain) {
    const auto problem = std::make_shared<QString>();
    m_workspace.startJob(
        this, tr("Sending to %1").arg(placeName(site.host)), Lane::Interactive,
        [submit, problem](Project& project, const Monitor& monitor) {
            try {
                return submit(project, monitor);
            } catch (const Error& error) {
                *problem = messageOf(error);
                throw;
            }
        },
        [this](const Submission& submission) {
            if (!submission.notes.isEmpty()) {
                Q_EMIT m_workspace.noticed(submission.notes.join(u'\n'));
            }
            begin(submission.runs);
        },
        [askAgain, problem] {
            if (!problem->isEmpty()) {
                askAgain(*problem);
            }
        });
}

void RunLauncher::begin(const std::vector<Run>& runs) {
    m_workspace.scheduler().carryOut(runs);
    Q_EMIT queued(runs.front().id);
}

} // namespace epilogue
