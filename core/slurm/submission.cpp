#include "core/slurm/submission.h"

#include "core/base/files.h"
#include "core/project/merging.h"
#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/project/slurm_jobs.h"
#include "core/slurm/batch_files.h"
#include "core/slurm/shell.h"
#include "core/slurm/site_check.h"
#include "core/text/shell_words.h"

#include <QBuffer>
#include <QDateTime>
#include <QTemporaryDir>

namespace epilogue {
namespace {

/// Slurm warns the script before its time is up. The script then stops the run, and returns to the queue if
/// that saved anything, so a long run needs nobody to watch it.
QByteArray jobScript(const QString& program) {
    return uR"(#!/bin/sh
task=$SLURM_ARRAY_TASK_ID
exec >>"$task%2" 2>&1
rm -f "$task%3" "$task%4"
trap 'late=yes; kill -TERM "$child"' USR1
trap : TERM
%1 job run . --task "$task" &
child=$!
while kill -0 "$child" 2>/dev/null; do wait "$child"; status=$?; done
if [ "$late" ] && [ "$status" != 0 ]; then
    : >"$task%4"
    [ -e "$task%3" ] && scontrol requeue "${SLURM_ARRAY_JOB_ID}_$task" && rm "$task%4"
fi
exit "$status"
)"_s.arg(shellWord(program), batch::outputSuffix, batch::progressedSuffix, batch::lateSuffix)
        .toUtf8();
}

class Sender {
public:
    Sender(Project& project, const SlurmSite& site, std::span<const RunSpec> specs, const Monitor& monitor)
        : m_project(project), m_monitor(monitor), m_shell(site.host, monitor.stop),
          m_site(checkSite(site, specs, monitor.part(0, 0.1))),
          m_job{.host = site.host,
                .batch = QUuid::createUuid().toString(QUuid::WithoutBraces),
                .folder = m_site.folder},
          m_folder(shellWord(batch::folderOf(m_job))) {}

    /// The runs are queued, and belong to this process.
    Submission send(std::span<const RunId> runs) {
        Submission submission;
        try {
            const std::vector<RunId> tasks = upload(runs);
            submission.notes = prepare();
            m_job.changed = QDateTime::currentSecsSinceEpoch();
            // Recorded before sbatch, whose answer may be lost on the way. The queue then tells by the
            // array's name.
            m_project.atomically([&] {
                for (std::size_t index = 0; index < runs.size(); ++index) {
                    m_job.task = static_cast<int>(numberOf(tasks[index]));
                    handToSlurm(m_project, runs[index], m_job);
                }
            });
        } catch (...) {
            giveUp(runs);
            throw;
        }
        submission.notes += submit(runs);
        std::ranges::transform(runs, std::back_inserter(submission.runs),
                               [this](RunId id) { return runWithId(m_project, id); });
        return submission;
    }

private:
    std::vector<RunId> upload(std::span<const RunId> runs) {
        m_monitor.report(0.1, Tr::tr("Sending the datasets"));
        const QTemporaryDir draft(m_project.path() + ".outgoing"_L1);
        if (!draft.isValid()) {
            failToWrite(draft.path(), draft.errorString());
        }
        QFile file(draft.filePath(batch::runsFile));
        std::vector<RunId> tasks = exportRuns(m_project, runs, file.fileName(), m_monitor.stop);
        openForReading(file);
        const QString failure = Tr::tr("The runs could not be written to %1.").arg(batch::folderOf(m_job));
        m_shell.require(u"mkdir -m 700 %1 && cd %1 && cat >%2 && [ $(wc -c <%2) = %3 ]"_s.arg(
                            m_folder, batch::runsFile, QString::number(file.size())),
                        failure, &file);
        QBuffer script;
        script.setData(jobScript(m_site.program));
        std::ignore = script.open(QIODevice::ReadOnly);
        m_shell.require(u"cd %1 && cat >%2"_s.arg(m_folder, batch::scriptFile), failure, &script);
        return tasks;
    }

    QStringList prepare() {
        m_monitor.report(0.5, Tr::tr("Preparing the job there"));
        return QString::fromUtf8(
                   m_shell.require(u"%1 job prepare %2"_s.arg(shellWord(m_site.program), m_folder),
                                   Tr::tr("Epilogue could not prepare the job there.")))
            .split(u'\n', Qt::SkipEmptyParts);
    }

    QStringList submit(std::span<const RunId> runs) {
        constexpr int warningSeconds = 30;
        try {
            const ShellResult result =
                Shell(m_job.host, {})
                    .run(
                        u"cd %1 && sbatch %2 --chdir=%1 --job-name=%3 --array=1-%4 --output=/dev/null --requeue --signal=B:USR1@%5 %6"_s
                            .arg(m_folder, m_site.sbatchWords, batch::nameOf(m_job),
                                 QString::number(runs.size()), QString::number(warningSeconds),
                                 batch::scriptFile));
            if (result.status == 0) {
                return {};
            }
            const QString refusal = Tr::tr("Slurm refused the job. %1").arg(result.errors);
            std::ranges::for_each(runs,
                                  [&](RunId id) { setRunStatus(m_project, id, RunStatus::Failed, refusal); });
            throw Error(refusal);
        } catch (const ConnectionError& error) {
            return {messageOf(error) + u' ' +
                    Tr::tr("The next look at the queue will show whether the job arrived.")};
        }
    }

    void giveUp(std::span<const RunId> runs) {
        for (const RunId id : runs) {
            endRun(m_project, id, RunStatus::Interrupted,
                   Tr::tr("It was not handed to Slurm. Resume it to try again."));
        }
    }

    Project& m_project;
    Monitor m_monitor;
    Shell m_shell;
    CheckedSite m_site;
    SlurmJob m_job;
    QString m_folder; ///< As a word of a script.
};

} // namespace

Submission submitRuns(Project& project, const SlurmSite& site, std::vector<RunRequest> requests,
                      const std::optional<Grid>& grid, const Monitor& monitor) {
    std::vector<RunSpec> specs;
    for (RunRequest& request : requests) {
        request.forSlurm = true;
        specs.push_back(specOf(request));
    }
    Sender sender(project, site, specs, monitor);
    std::vector<RunId> ids;
    std::ranges::transform(queueRuns(project, requests, grid), std::back_inserter(ids), &Run::id);
    return sender.send(ids);
}

Submission resubmitRuns(Project& project, const SlurmSite& site, std::span<const RunId> runs,
                        const Monitor& monitor) {
    std::vector<RunSpec> specs;
    std::ranges::transform(runs, std::back_inserter(specs),
                           [&](RunId id) { return runWithId(project, id).spec; });
    Sender sender(project, site, specs, monitor);
    project.atomically([&] { std::ranges::for_each(runs, [&](RunId id) { requeueRun(project, id); }); });
    return sender.send(runs);
}

} // namespace epilogue
