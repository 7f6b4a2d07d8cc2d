#include "core/slurm/batch_survey.h"

#include "core/project/slurm_jobs.h"
#include "core/slurm/batch_files.h"
#include "core/text/shell_words.h"

namespace epilogue {

bool QueueEntry::ended() const {
    static const QStringList ends =
        u"BOOT_FAIL CANCELLED COMPLETED DEADLINE FAILED NODE_FAIL OUT_OF_MEMORY PREEMPTED TIMEOUT"_s.split(
            u' ');
    return state.isEmpty() || ends.contains(state);
}

BatchSurvey surveyBatch(const Shell& shell, std::span<const SlurmJob> jobs) {
    // The queue comes first: once it says that a task has ended, that task's files are whole.
    QString script =
        uR"(squeue --noheader --all --array --states=all --name=%1 --format='%K|%T|%i|%R' || exit; )"
        uR"(cd %2 2>/dev/null || exit 0; printf '\0'; printf '%s\n' *; )"_s.arg(
            batch::nameOf(jobs.front()), shellWord(batch::folderOf(jobs.front())));
    for (const SlurmJob& job : jobs) {
        script += uR"(printf '\0'; [ -e %1 ] && tail -c +%2 %1 | tr -d '\0'; )"_s.arg(
            batch::fileOf(job.task, batch::curvesSuffix), QString::number(job.logBytes + 1));
    }
    const QByteArrayList parts =
        shell
            .require(script + "exit 0"_L1,
                     Tr::tr("The queue of %1 could not be read.").arg(placeName(jobs.front().host)))
            .split('\0');

    BatchSurvey survey;
    for (const QString& line : QString::fromUtf8(parts.value(0)).split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.trimmed().split(u'|');
        survey.queue[fields.value(0).toInt()] = {
            .state = fields.value(1), .number = fields.value(2), .reason = fields.value(3)};
    }
    const QStringList files = QString::fromUtf8(parts.value(1)).split(u'\n');
    survey.files = {files.begin(), files.end()};
    for (qsizetype part = 2; const SlurmJob& job : jobs) {
        survey.newCurves[job.task] = parts.value(part++);
    }
    return survey;
}

} // namespace epilogue
