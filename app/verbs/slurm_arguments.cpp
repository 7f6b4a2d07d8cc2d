#include "app/verbs/slurm_arguments.h"

#include "core/project/runs.h"
#include "core/project/slurm_jobs.h"
#include "core/runs/run_summary.h"
#include "core/slurm/job_watch.h"
#include "core/slurm/shell.h"

#include <QDeadlineTimer>
#include <QThread>

namespace epilogue {
namespace {

std::vector<Run> currentStateOf(Project& project, const std::vector<Run>& runs) {
    std::vector<Run> current = listRuns(project);
    std::erase_if(current, [&](const Run& run) { return std::ranges::count(runs, run.id, &Run::id) == 0; });
    return current;
}

void reportQueue(const std::vector<Run>& runs, const Monitor& monitor) {
    double done = 0;
    for (const Run& run : runs) {
        done += run.atSlurm() ? run.job.value_or(SlurmJob()).fraction : 1;
    }
    const auto count = [&](RunStatus status) { return std::ranges::count(runs, status, &Run::status); };
    monitor.report(fractionOf(done, runs.size()),
                   Tr::tr("Slurm: %1 waiting, %2 running, %3 back")
                       .arg(count(RunStatus::Queued))
                       .arg(count(RunStatus::Running))
                       .arg(std::ssize(runs) - count(RunStatus::Queued) - count(RunStatus::Running)));
}

void collectOnce(Project& project, const std::vector<Run>& runs, const std::stop_token& stop) {
    for (const QString& host : hostsOf(currentStateOf(project, runs))) {
        for (const Run& ended : collectJobs(project, host, stop)) {
            if (!ended.message.isEmpty()) {
                console::reportError(Tr::tr("%1: %2").arg(titleOf(ended), ended.message));
            }
        }
    }
}

void waitForJobs(Project& project, const std::vector<Run>& runs, const Monitor& monitor) {
    for (int looks = 0, failures = 0;; ++looks) {
        try {
            collectOnce(project, runs, monitor.stop);
            failures = 0;
        } catch (const Error& error) {
            if (const auto* lost = dynamic_cast<const ConnectionError*>(&error);
                lost != nullptr && lost->refused) {
                throw;
            }
            if (failures++ == 0) {
                console::warn(messageOf(error) + u' ' + Tr::tr("The jobs go on. Trying again."));
            }
        }
        const std::vector<Run> current = currentStateOf(project, runs);
        reportQueue(current, monitor);
        if (hostsOf(current).isEmpty()) {
            return;
        }
        for (const QDeadlineTimer due(pauseAfterLook(failures > 0 ? failures : looks, failures > 0));
             !due.hasExpired(); QThread::msleep(50)) {
            throwIfStopped(monitor.stop);
        }
    }
}

QString howToCollect() {
    return Tr::tr("The jobs go on at Slurm. `epilogue jobs` collects or cancels them.");
}

} // namespace

void SlurmArguments::declare(Arguments& arguments) {
    arguments.optional("--on", "WHERE", m_on,
                       Tr::tr("local, slurm for this machine’s Slurm, or a host for ssh that has Slurm"));
    arguments.repeated("--sbatch", "OPTION", m_site.options,
                       Tr::tr("An option of sbatch, such as time=2:00:00; may be repeated"));
    arguments.optional("--program", "PATH", m_site.program,
                       Tr::tr("Epilogue on the cluster, unless it is on the PATH there"));
    arguments.optional("--job-folder", "PATH", m_site.folder,
                       Tr::tr("A folder that the compute nodes see; ~/epilogue-jobs if absent"));
    arguments.flag("--detach", m_detaches, Tr::tr("Return once Slurm has the jobs"));
}

std::optional<SlurmSite> SlurmArguments::site() const {
    if (m_on == "local"_L1) {
        if (m_detaches || !m_site.options.isEmpty() || !m_site.program.isEmpty() ||
            m_site.folder != SlurmSite().folder) {
            throw OptionError(
                Tr::tr("--sbatch, --program, --job-folder and --detach need --on slurm or --on HOST."));
        }
        return std::nullopt;
    }
    if (m_on.isEmpty()) {
        throw OptionError(Tr::tr("--on takes local, slurm or a host."));
    }
    SlurmSite site = m_site;
    site.host = m_on == "slurm"_L1 ? QString() : m_on;
    requireHostName(site.host);
    return site;
}

std::vector<Run> SlurmArguments::follow(Project& project, const Submission& submission) const {
    QStringList notes = submission.notes;
    std::ranges::for_each(submission.runs, [&](const Run& run) { notes += run.notes; });
    notes.removeDuplicates();
    std::ranges::for_each(notes, console::warn);
    if (m_detaches) {
        console::warn(howToCollect());
        return submission.runs;
    }
    collectRuns(project, submission.runs, true);
    std::vector<Run> ended = currentStateOf(project, submission.runs);
    const qsizetype shown = notes.size();
    std::ranges::for_each(ended, [&](const Run& run) { notes += run.notes; });
    notes.removeDuplicates();
    std::ranges::for_each(notes.mid(shown), console::warn);
    return ended;
}

void collectRuns(Project& project, const std::vector<Run>& runs, bool untilEnded) {
    const Monitor monitor = console::monitor();
    try {
        if (untilEnded) {
            waitForJobs(project, runs, monitor);
        } else {
            collectOnce(project, runs, monitor.stop);
        }
    } catch (...) {
        console::warn(howToCollect());
        throw;
    }
}

} // namespace epilogue
