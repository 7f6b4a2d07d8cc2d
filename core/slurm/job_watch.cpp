#include "core/slurm/job_watch.h"

#include "core/base/files.h"
#include "core/project/merging.h"
#include "core/project/runs.h"
#include "core/project/slurm_jobs.h"
#include "core/slurm/batch_files.h"
#include "core/slurm/batch_survey.h"
#include "core/slurm/curve_log.h"
#include "core/text/shell_words.h"

#include <QDateTime>
#include <QTemporaryDir>

namespace epilogue {
namespace {

/// A task that was killed leaves the last of its project in one of the latter two.
constexpr std::array projectParts{""_L1, "-wal"_L1, "-journal"_L1};

class BatchCollector {
public:
    BatchCollector(Project& project, const Shell& shell, const std::map<RunId, SlurmJob>& jobs)
        : m_project(project), m_shell(shell), m_jobs(jobs), m_folder(batch::folderOf(jobs.begin()->second)) {}

    std::vector<Run> collect() {
        std::vector<SlurmJob> jobs;
        std::ranges::transform(m_jobs, std::back_inserter(jobs),
                               [](const auto& entry) { return entry.second; });
        m_survey = surveyBatch(m_shell, jobs);
        cancelWhatIsWished();
        m_project.atomically([&] {
            for (const auto& [id, job] : m_jobs) {
                storeNews(id, job);
            }
        });
        std::vector<Run> ended;
        for (const auto& [id, surveyed] : m_jobs) {
            if (const auto job = stillOut(id);
                job && m_survey.queue[job->task].ended() && bringBack(id, *job)) {
                ended.push_back(runWithId(m_project, id));
            }
        }
        if (ended.size() == m_jobs.size()) {
            m_shell.run(u"cd %1 && rm -f %2 %3 && rmdir %1"_s.arg(shellWord(m_folder), batch::runsFile,
                                                                  batch::scriptFile));
        }
        return ended;
    }

private:
    /// Nothing if another program has collected the run in the meantime.
    std::optional<SlurmJob> stillOut(RunId id) {
        const Run run = runWithId(m_project, id);
        return run.atSlurm() && run.job && run.job->batch == m_jobs.at(id).batch ? run.job : std::nullopt;
    }

    [[nodiscard]] bool has(const SlurmJob& job, QLatin1StringView suffix) const {
        return m_survey.files.contains(batch::fileOf(job.task, suffix));
    }

    void cancelWhatIsWished() {
        QString numbers; // As the queue gave them just now, since Slurm uses its numbers again.
        for (const auto& [id, job] : m_jobs) {
            if (const QueueEntry& entry = m_survey.queue[job.task];
                job.cancelling && !entry.ended() && entry.state != "COMPLETING"_L1) {
                numbers += u' ' + shellWord(entry.number);
            }
        }
        if (!numbers.isEmpty()) {
            m_shell.require("scancel"_L1 + numbers, Tr::tr("Slurm did not cancel the job."));
        }
    }

    void storeNews(RunId id, const SlurmJob& surveyed) {
        const std::optional<SlurmJob> stored = stillOut(id);
        if (!stored) {
            return;
        }
        SlurmJob job = *stored;
        if (job.logBytes == surveyed.logBytes) {
            const LoggedCurves curves = readCurveLog(m_survey.newCurves[job.task]);
            addMeasurements(m_project, id, curves.measurements);
            job.logBytes += curves.bytes;
            job.fraction = curves.fraction.value_or(job.fraction);
        }
        if (const QueueEntry& entry = m_survey.queue[job.task]; !entry.state.isEmpty()) {
            job.changed = job.state == entry.state ? job.changed : QDateTime::currentSecsSinceEpoch();
            job.state = entry.state;
            job.number = entry.number;
            job.reason = entry.reason;
        }
        if (job != stored) {
            saveSlurmJob(m_project, id, job);
            setRunStatus(m_project, id,
                         job.state == "PENDING"_L1 || job.state.isEmpty() ? RunStatus::Queued
                                                                          : RunStatus::Running);
        }
    }

    /// Why a job ended before its run did.
    [[nodiscard]] QString causeOfEnd(const SlurmJob& job) const {
        if (job.cancelling) {
            return {};
        }
        if (has(job, batch::lateSuffix) && !has(job, batch::progressedSuffix)) {
            return Tr::tr("Its job ran out of time before it had saved anything new. Resume it with a longer "
                          "--time, which must outlast an epoch and save_seconds.");
        }
        if (has(job, batch::lateSuffix) || job.state == "TIMEOUT"_L1) {
            return Tr::tr("Its job ran out of time, and Slurm did not queue it again. Resume it to go on.");
        }
        if (job.state == "OUT_OF_MEMORY"_L1) {
            return Tr::tr("Its job ran out of memory. Resume it with a larger --mem.");
        }
        if (job.state == "CANCELLED"_L1) {
            return Tr::tr("Its job was cancelled on the cluster.");
        }
        const QString output = batch::fileOf(job.task, batch::outputSuffix);
        const QString said =
            has(job, batch::outputSuffix)
                ? QString::fromUtf8(
                      m_shell.run(u"cd %1 && tail -n 2 %2 | cut -c1-300"_s.arg(shellWord(m_folder), output))
                          .output)
                      .simplified()
                : QString();
        if (said.isEmpty() && !has(job, batch::projectSuffix)) {
            return Tr::tr("Slurm no longer has its job, which left nothing in %1. The compute nodes must see "
                          "that folder.")
                .arg(m_folder);
        }
        return Tr::tr("Its job ended early. Its last output was: %1").arg(said);
    }

    void download(const SlurmJob& job, const QString& path) const {
        for (const QLatin1StringView part : projectParts) {
            const QString name = batch::fileOf(job.task, batch::projectSuffix) + part;
            if (!m_survey.files.contains(name)) {
                continue;
            }
            QFile file(path + part);
            if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
                failToWrite(file.fileName(), file.errorString());
            }
            m_shell.require(u"cd %1 && cat %2"_s.arg(shellWord(m_folder), name),
                            Tr::tr("A job’s project could not be fetched."), nullptr, &file);
        }
    }

    /// Returns false if it is too early to say what became of the job.
    bool bringBack(RunId id, const SlurmJob& job) {
        // sbatch may still be under way, and a network drive may take a minute to show a new file.
        constexpr int patientSeconds = 90;
        const bool cancelled = job.cancelling || job.state == "CANCELLED"_L1;
        const bool mayStillShow = !cancelled || job.state.isEmpty();
        if (!has(job, batch::outputSuffix) && mayStillShow &&
            QDateTime::currentSecsSinceEpoch() - job.changed < patientSeconds) {
            return false;
        }
        if (!has(job, batch::projectSuffix)) {
            setRunStatus(m_project, id, cancelled ? RunStatus::Stopped : RunStatus::Interrupted,
                         causeOfEnd(job));
            removeFilesOf(job, {batch::outputSuffix, batch::lateSuffix});
            return true;
        }
        const QTemporaryDir folder(m_project.path() + ".incoming"_L1);
        if (!folder.isValid()) {
            failToWrite(folder.path(), folder.errorString());
        }
        const QString path = folder.filePath(batch::fileOf(job.task, batch::projectSuffix));
        download(job, path);
        try {
            adopt(id, job, path);
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::BadInput) {
                throw;
            }
            setRunStatus(m_project, id, RunStatus::Failed,
                         Tr::tr("Its job’s project could not be merged, and is left in %1. %2")
                             .arg(m_folder, messageOf(error)));
            return true;
        }
        removeFilesOf(job, {batch::projectSuffix, ".epilogue-*"_L1, batch::curvesSuffix, batch::outputSuffix,
                            batch::progressedSuffix, batch::lateSuffix});
        return true;
    }

    void adopt(RunId id, const SlurmJob& job, const QString& path) {
        Project theirs = Project::open(path);
        const std::vector<Run> runs = listRuns(theirs);
        const bool cutShort =
            !runs.empty() && runs.front().message.isEmpty() && runs.front().status != RunStatus::Finished;
        const QString cause = cutShort ? causeOfEnd(job) : QString();
        m_project.atomically([&] {
            if (!stillOut(id)) {
                return;
            }
            adoptRun(m_project, id, theirs);
            saveSlurmJob(m_project, id, job);
            if (cutShort) {
                setRunStatus(m_project, id, job.cancelling ? RunStatus::Stopped : RunStatus::Interrupted,
                             cause);
            }
        });
    }

    void removeFilesOf(const SlurmJob& job, std::initializer_list<QLatin1StringView> suffixes) const {
        QString names;
        for (const QLatin1StringView suffix : suffixes) {
            names += u' ' + batch::fileOf(job.task, suffix);
        }
        m_shell.run(u"cd %1 && rm -f%2"_s.arg(shellWord(m_folder), names));
    }

    Project& m_project;
    const Shell& m_shell;
    const std::map<RunId, SlurmJob>& m_jobs;
    QString m_folder;
    BatchSurvey m_survey;
};

} // namespace

void cancelJob(Project& project, RunId run) {
    project.atomically([&] {
        const Run stored = runWithId(project, run);
        if (!stored.atSlurm()) {
            throw Error(Tr::tr("Run %1 is not at Slurm.").arg(numberOf(run)));
        }
        SlurmJob job = stored.job.value_or(SlurmJob());
        job.cancelling = true;
        saveSlurmJob(project, run, job);
    });
}

std::vector<Run> collectJobs(Project& project, const QString& host, const std::stop_token& stop) {
    std::map<QString, std::map<RunId, SlurmJob>> batches;
    for (const Run& run : listRuns(project)) {
        if (run.atSlurm() && run.job && run.job->host == host) {
            batches[run.job->batch][run.id] = *run.job;
        }
    }
    const Shell shell(host, stop);
    std::vector<Run> ended;
    for (const auto& [name, jobs] : batches) {
        std::ranges::move(BatchCollector(project, shell, jobs).collect(), std::back_inserter(ended));
    }
    return ended;
}

QStringList hostsOf(const std::vector<Run>& runs) {
    QStringList hosts;
    for (const Run& run : runs) {
        if (run.atSlurm() && run.job && !hosts.contains(run.job->host)) {
            hosts += run.job->host;
        }
    }
    return hosts;
}

std::chrono::seconds pauseAfterLook(int looks, bool failed) {
    return std::chrono::seconds(failed ? std::min(2 + (3 * looks), 60) : std::min(2 + (looks / 10), 15));
}

} // namespace epilogue
