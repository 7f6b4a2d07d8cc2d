#include "core/project/slurm_jobs.h"

#include "core/project/process_identity.h"
#include "core/project/sqlite.h"

namespace epilogue {

QString placeName(const QString& host) {
    return host.isEmpty() ? u"Slurm"_s : host;
}

void handToSlurm(Project& project, RunId run, const SlurmJob& job) {
    project.atomically([&] {
        project.database().run("UPDATE runs SET owner = ? WHERE id = ?",
                               {identityOnMachine(placeName(job.host)), run});
        saveSlurmJob(project, run, job);
    });
}

void saveSlurmJob(Project& project, RunId run, const SlurmJob& job) {
    const QJsonObject json{{u"host"_s, job.host},          {u"batch"_s, job.batch},
                           {u"folder"_s, job.folder},      {u"task"_s, job.task},
                           {u"number"_s, job.number},      {u"state"_s, job.state},
                           {u"reason"_s, job.reason},      {u"fraction"_s, job.fraction},
                           {u"log_bytes"_s, job.logBytes}, {u"cancelling"_s, job.cancelling},
                           {u"changed"_s, job.changed}};
    project.database().run("INSERT OR REPLACE INTO slurm_jobs VALUES (?, ?)", {run, json});
}

std::map<RunId, SlurmJob> listSlurmJobs(Project& project) {
    std::map<RunId, SlurmJob> jobs;
    for (sql::Statement row = project.database().query("SELECT run, job FROM slurm_jobs"); row.next();) {
        const QJsonObject json = row.object(1);
        jobs[row.whole<RunId>(0)] = {.host = json["host"_L1].toString(),
                                     .batch = json["batch"_L1].toString(),
                                     .folder = json["folder"_L1].toString(),
                                     .task = json["task"_L1].toInt(),
                                     .number = json["number"_L1].toString(),
                                     .state = json["state"_L1].toString(),
                                     .reason = json["reason"_L1].toString(),
                                     .fraction = json["fraction"_L1].toDouble(),
                                     .logBytes = json["log_bytes"_L1].toInteger(),
                                     .cancelling = json["cancelling"_L1].toBool(),
                                     .changed = json["changed"_L1].toInteger()};
    }
    return jobs;
}

} // namespace epilogue
