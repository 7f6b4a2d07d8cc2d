// The verb that looks after jobs at Slurm, and those that the cluster's own Epilogue is called with.
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/project/runs.h"
#include "core/project/slurm_jobs.h"
#include "core/runs/run_summary.h"
#include "core/runs/sweep_plan.h"
#include "core/runs/sweep_results.h"
#include "core/slurm/job_watch.h"
#include "core/slurm/task.h"

namespace epilogue {
namespace {

class JobsVerb : public ProjectVerb {
public:
    JobsVerb()
        : ProjectVerb("jobs", Tr::tr("Ask Slurm about the project’s jobs, and merge those that have ended")) {
    }

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.flag("--wait", m_waits, Tr::tr("Go on until all have ended"));
        arguments.repeated("--cancel", "RUN", m_cancelled,
                           Tr::tr("A run’s number, or all; what it has learned is kept"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        std::vector<Run> out = listRuns(project);
        std::erase_if(out, [](const Run& each) { return !each.atSlurm(); });
        project.atomically([&] {
            for (const QString& cancelled : std::as_const(m_cancelled)) {
                if (cancelled == "all"_L1) {
                    std::ranges::for_each(out, [&](const Run& each) { cancelJob(project, each.id); });
                } else {
                    cancelJob(project, runIdIn(cancelled));
                }
            }
        });
        collectRuns(project, out, m_waits);
        const Overview collected = readOverview(project);
        for (const Sweep& sweep : collected.sweeps) {
            if (std::ranges::count(out, sweep.id, &Run::sweep) > 0 &&
                summariseSweep(collected, sweep).resumableRuns() == 0) {
                testBestSetting(project, sweep.id, console::monitor());
            }
        }
        print(project, out, json);
        return ExitCode::Done;
    }

private:
    static void print(Project& project, const std::vector<Run>& asked, bool json) {
        const Overview overview = readOverview(project);
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Run"), Tr::tr("Job"), Tr::tr("Status")}};
        for (const Run& each : overview.runs) {
            if (each.job && std::ranges::count(asked, each.id, &Run::id) > 0) {
                list.append(runJson(each, overview, project.path()));
                rows.push_back({titleOf(each), each.job->number, statusText(each)});
            }
        }
        if (json) {
            console::print(QJsonObject{{u"runs"_s, list}});
        } else if (list.isEmpty()) {
            console::print(Tr::tr("No run of this project is at Slurm."));
        } else {
            console::printTable(rows);
        }
    }

    bool m_waits = false;
    QStringList m_cancelled;
};

class JobVersionVerb : public Verb {
public:
    JobVersionVerb() : Verb("job version", Tr::tr("Print what must be the same on both sides of --on")) {}

    void declare(Arguments& /*arguments*/) override {}

    ExitCode run(bool json) override {
        if (json) {
            console::print(QJsonObject{{u"fingerprint"_s, programFingerprint()}});
        } else {
            console::print(programFingerprint());
        }
        return ExitCode::Done;
    }
};

class JobPrepareVerb : public Verb {
public:
    JobPrepareVerb()
        : Verb("job prepare", Tr::tr("Download what a job array needs; --on calls this on the login node")) {}

    void declare(Arguments& arguments) override {
        arguments.required("FOLDER", "", m_folder, Tr::tr("The job array’s folder"));
    }

    ExitCode run(bool json) override {
        const QStringList notes = prepareBatch(m_folder, console::monitor());
        if (json) {
            console::print(QJsonObject{{u"warnings"_s, QJsonArray::fromStringList(notes)}});
        } else {
            console::print(notes.join(u'\n'));
        }
        return ExitCode::Done;
    }

private:
    QString m_folder;
};

class JobRunVerb : public Verb {
public:
    JobRunVerb()
        : Verb("job run", Tr::tr("Carry out one task of a job array; Slurm calls this on a compute node")) {}

    void declare(Arguments& arguments) override {
        arguments.required("FOLDER", "", m_folder, Tr::tr("The job array’s folder"));
        arguments.number("--task", m_task, mostRunsInASweep, Tr::tr("The task’s index; 1 if absent"));
    }

    ExitCode run(bool json) override {
        const Run ended = executeTask(m_folder, static_cast<int>(m_task.value_or(1)), console::monitor());
        if (json) {
            console::print(QJsonObject{{u"status"_s, keyOf(ended.status)}, {u"message"_s, ended.message}});
        } else {
            console::print((keyOf(ended.status) + u' ' + ended.message).trimmed());
        }
        return exitCodeOf(ended);
    }

private:
    QString m_folder;
    std::optional<std::uint32_t> m_task;
};

} // namespace

void addSlurmVerbs(Verbs& verbs) {
    addVerbs<JobsVerb, JobVersionVerb, JobPrepareVerb, JobRunVerb>(verbs);
}

} // namespace epilogue
