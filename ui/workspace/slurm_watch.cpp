#include "ui/workspace/slurm_watch.h"

#include "core/project/runs.h"
#include "core/runs/run_summary.h"
#include "core/slurm/job_watch.h"
#include "core/slurm/shell.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

struct SlurmWatch::Look {
    std::vector<Run> ended;
    QString problem;
    bool goesOn = true;
};

SlurmWatch::SlurmWatch(Workspace& workspace) : m_workspace(workspace), m_thread(workspace.path()) {
    connect(m_thread.worker(), &SerialWorker::failed, &workspace, &Workspace::failed);
}

SlurmWatch::~SlurmWatch() {
    m_closing.request_stop();
}

void SlurmWatch::watch(const QString& host) {
    for (const Run& run : m_workspace.overview().runs) {
        if (run.atSlurm() && run.sweep) {
            m_workspace.scheduler().testOnceEnded(*run.sweep);
        }
    }
    Host& state = m_hosts[host];
    state = {.watched = true, .answered = state.answered, .round = state.round + 1};
    look(host, state.round);
    Q_EMIT changed();
}

SlurmWatch::Host SlurmWatch::stateOf(const QString& host) const {
    return m_hosts.contains(host) ? m_hosts.at(host) : Host();
}

void SlurmWatch::look(const QString& host, int round) {
    if (m_hosts[host].round != round) {
        return;
    }
    m_thread.post(
        this,
        [host, stop = m_closing.get_token()](Project& project) {
            throwIfStopped(stop);
            const auto interruptible = project.waitWith({.stop = stop});
            try {
                Look result{.ended = collectJobs(project, host, stop)};
                result.goesOn = hostsOf(listRuns(project)).contains(host);
                return result;
            } catch (const ConnectionError& error) {
                return Look{.problem = messageOf(error), .goesOn = !error.refused};
            } catch (const Error& error) {
                return Look{.problem = messageOf(error)};
            }
        },
        [this, host, round](const Look& result) { noteLook(host, round, result); });
}

void SlurmWatch::noteLook(const QString& host, int round, const Look& look) {
    for (const Run& run : look.ended) {
        if (!run.message.isEmpty()) {
            Q_EMIT m_workspace.failed(tr("%1: %2").arg(titleOf(run), run.message));
        }
    }
    Host& state = m_hosts[host];
    if (state.round != round) {
        return;
    }
    const bool failed = !look.problem.isEmpty();
    state.looks = failed == !state.problem.isEmpty() ? state.looks + 1 : 0;
    state.problem = look.problem;
    state.answered = failed ? state.answered : QTime::currentTime();
    state.watched = look.goesOn;
    if (look.goesOn) {
        QTimer::singleShot(pauseAfterLook(state.looks, failed), this,
                           [this, host, round] { this->look(host, round); });
    }
    Q_EMIT changed();
}

} // namespace epilogue
