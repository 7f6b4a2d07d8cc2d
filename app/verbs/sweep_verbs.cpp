// The verbs that start a sweep, show its results and go on with it.
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/project/runs.h"
#include "core/runs/run_execution.h"
#include "core/runs/run_summary.h"
#include "core/runs/sweep_plan.h"
#include "core/runs/sweep_wording.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

QJsonObject sweptSettingJson(const SweepResults& results, const SweptSetting& setting) {
    QJsonObject options;
    for (const SweptOption& option : results.sweep.grid) {
        options[option.key] = setting.runs.front().requested.options[option.key];
    }
    QJsonArray runs;
    std::ranges::for_each(setting.runs, [&](const Run& run) { runs.append(asJson(run.id)); });
    QJsonObject json{{u"options"_s, options}, {u"runs"_s, runs}, {u"p"_s, asJson(setting.p)}};
    for (const auto& [name, mean] : {std::pair(u"cv"_s, setting.heldOut), {u"test"_s, setting.test}}) {
        json[name + "_accuracy"_L1] = mean ? asJson(mean->accuracy) : QJsonValue();
        json[name + "_interval"_L1] = mean ? asJson(mean->accuracy.interval()) : QJsonValue();
        json[name + "_range"_L1] = mean ? asJson(mean->range) : QJsonValue();
    }
    return json;
}

QJsonObject sweepJson(const SweepResults& results, const Overview& overview, const QString& projectPath) {
    QJsonArray runs;
    QJsonArray settings;
    std::ranges::for_each(results.runs(),
                          [&](const Run& run) { runs.append(runJson(run, overview, projectPath)); });
    std::ranges::for_each(results.settings, [&](const SweptSetting& setting) {
        settings.append(sweptSettingJson(results, setting));
    });
    const auto settingAt = [&](std::optional<int> index) {
        return index ? settings.at(*index) : QJsonValue();
    };
    return {{u"sweep"_s, numberOf(results.sweep.id)},
            {u"runs"_s, runs},
            {u"settings"_s, settings},
            {u"best"_s, settingAt(results.best)},
            {u"chosen"_s, settingAt(results.chosen)},
            {u"conclusion"_s, sweepConclusion(results, overview)},
            {u"warnings"_s, QJsonArray::fromStringList(sweepCautions(results))}};
}

void printSweep(Project& project, SweepId id, bool json, const QString& tablePath) {
    const SweepResults results = sweepResults(project, id);
    const Overview overview = readOverview(project);
    if (!tablePath.isEmpty()) {
        const FileNumbers fileNumbers;
        saveTable(sweepTable(results), tablePath);
    }
    if (json) {
        console::print(sweepJson(results, overview, project.path()));
        return;
    }
    console::print(sweepTitle(results) + u'\n' + sweepConclusion(results, overview));
    console::printTable(sweepTable(results).allRows());
    std::ranges::for_each(sweepCautions(results), [](const QString& caution) { console::print(caution); });
}

/// After Ctrl+C, the runs that are left end as stopped at once.
void carryOutInTurn(Project& project, const std::vector<Run>& runs) {
    QStringList shown;
    for (const Run& run : runs) {
        if (!console::interruption().stop_requested()) {
            console::warn(Tr::tr("%1, seed %2").arg(titleOf(run), QString::number(run.spec.seed)));
        }

        const Run ended = executeRun(project, run.id, console::monitor());
        for (const QString& note : ended.notes) {
            if (!shown.contains(note)) {
                console::warn(shown.emplace_back(note));
            }
        }
        if (!ended.message.isEmpty()) {
            console::reportError(ended.message);
        }
    }
}

/// A setting that diverges is a result. A run that can be resumed leaves the sweep unfinished, and its test
/// set unseen.
ExitCode concludeSweep(Project& project, SweepId id) {
    const SweepResults results = summariseSweep(readOverview(project), sweepWithId(project, id));
    if (results.activeRuns() > 0) {
        return ExitCode::Done;
    }
    if (results.resumableRuns() > 0) {
        console::warn(Tr::tr("%n run(s) did not end. `epilogue sweeps --sweep %1` goes on with --resume, or "
                             "chooses without them with --choose.",
                             nullptr, results.resumableRuns())
                          .arg(numberOf(id)));
        return ExitCode::Failed;
    }
    testBestSetting(project, id, console::monitor());
    return results.best ? ExitCode::Done : ExitCode::Failed;
}

class SweepVerb : public RunVerb {
public:
    SweepVerb()
        : RunVerb("sweep",
                  Tr::tr("Try several values of options, and score only the best setting on a test set")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--model", "MODEL", request.model, Tr::tr("One of those that `models` lists"));
        arguments.required("--train", "NAME", trainName,
                           Tr::tr("The dataset whose held-out folds choose the setting"));
        arguments.optional("--corpus", "NAME", corpusName,
                           Tr::tr("Whole stories, for a model that uses them"));
        arguments.repeated("--grid", "KEY=V1,V2", m_lists,
                           Tr::tr("An option and its values; may be repeated"));
        arguments.number("--seeds", m_seeds, mostRunsInASweep,
                         Tr::tr("How many consecutive seeds each setting gets; 1 if absent"));
        declareTestSet(arguments);
        declareShared(arguments);
        slurm.declare(arguments);
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        readRequest(project);
        const SweepPlan plan = planSweep(request, readGrid(), static_cast<int>(m_seeds.value_or(1)));
        if (const QString notice = outboundNotice(project, plan.requests); !notice.isEmpty()) {
            console::warn(notice);
        }
        const Monitor monitor = console::monitor();
        std::vector<Run> runs;
        if (const auto site = slurm.site()) {
            runs = slurm.follow(project, submitRuns(project, *site, plan.requests, plan.grid, monitor));
        } else {
            runs = queueRuns(project, plan.requests, plan.grid);
            carryOutInTurn(project, runs);
        }
        const ExitCode code = concludeSweep(project, runs.at(0).sweep.value_or(SweepId()));
        print(project, runs.front(), json);
        return code;
    }

private:
    [[nodiscard]] Grid readGrid() const {
        Grid grid;
        for (const QString& list : m_lists) {
            const QString key = list.section(u'=', 0, 0).trimmed();
            if (list.indexOf(u'=') < 1) {
                throw OptionError(Tr::tr("--grid takes KEY=V1,V2, not “%1”.").arg(list));
            }
            if (request.settings.contains(key)) {
                throw OptionError(Tr::tr("The option %1 is given with both --set and --grid.").arg(key));
            }
            grid.push_back({.key = key, .values = valuesInList(list.section(u'=', 1))});
        }
        return grid;
    }

    void print(Project& project, const Run& first, bool json) const override {
        printSweep(project, first.sweep.value_or(SweepId()), json, {});
    }

    QStringList m_lists;
    std::optional<std::uint32_t> m_seeds;
};

class SweepsVerb : public ProjectVerb {
public:
    SweepsVerb() : ProjectVerb("sweeps", Tr::tr("List the sweeps, or show or finish one")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.number("--sweep", m_sweep, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("The sweep’s number"));
        arguments.flag("--resume", m_resumes,
                       Tr::tr("Go on with its runs that did not end, then score the best setting"));
        arguments.flag("--choose", m_chooses, Tr::tr("Score the best of the settings that have finished"));
        arguments.optional("--out", "FILE", m_tablePath, Tr::tr("Save its table as .csv, .tsv, .md or .tex"));
        m_slurm.declare(arguments);
    }

    ExitCode run(bool json) override {
        if (!m_sweep && (m_resumes || m_chooses || !m_tablePath.isEmpty())) {
            throw OptionError(Tr::tr("--resume, --choose and --out need --sweep."));
        }
        if (m_slurm.site() && !m_resumes) {
            throw OptionError(Tr::tr("--on needs --resume here."));
        }
        Project project = openProject();
        if (!m_sweep) {
            list(project, json);
            return ExitCode::Done;
        }
        const Sweep sweep = sweepWithId(project, SweepId{*m_sweep});
        const ExitCode code = m_resumes ? resume(project, sweep) : ExitCode::Done;
        if (m_chooses) {
            if (const int active = summariseSweep(readOverview(project), sweep).activeRuns(); active > 0) {
                throw Error(Tr::tr("%n run(s) of the sweep have not ended, so no setting can be chosen yet.",
                                   nullptr, active),
                            ErrorKind::Busy);
            }
            testBestSetting(project, sweep.id, console::monitor());
        }
        printSweep(project, sweep.id, json, m_tablePath);
        return code;
    }

private:
    ExitCode resume(Project& project, const Sweep& sweep) const {
        std::vector<Run> runs = summariseSweep(readOverview(project), sweep).runs();
        std::erase_if(runs, [](const Run& each) { return !each.resumable(); });
        std::vector<RunId> ids;
        std::ranges::transform(runs, std::back_inserter(ids), &Run::id);
        const Monitor monitor = console::monitor();
        if (const auto site = m_slurm.site(); site && !ids.empty()) {
            m_slurm.follow(project, resubmitRuns(project, *site, ids, monitor));
        } else {
            project.atomically(
                [&] { std::ranges::for_each(ids, [&](RunId id) { requeueRun(project, id); }); });
            carryOutInTurn(project, runs);
        }
        return concludeSweep(project, sweep.id);
    }

    static void list(Project& project, bool json) {
        const Overview overview = readOverview(project);
        QJsonArray sweeps;
        for (const Sweep& sweep : overview.sweeps) {
            const SweepResults results = sweepResults(project, sweep.id);
            sweeps.append(sweepJson(results, overview, project.path()));
            if (!json) {
                console::print(sweepTitle(results) + "\n  "_L1 + sweepConclusion(results, overview));
            }
        }
        if (json) {
            console::print(QJsonObject{{u"sweeps"_s, sweeps}});
        } else if (sweeps.isEmpty()) {
            console::print(Tr::tr("The project has no sweeps."));
        }
    }

    std::optional<std::uint32_t> m_sweep;
    bool m_resumes = false;
    bool m_chooses = false;
    QString m_tablePath;
    SlurmArguments m_slurm;
};

} // namespace

void addSweepVerbs(Verbs& verbs) {
    addVerbs<SweepVerb, SweepsVerb>(verbs);
}

} // namespace epilogue
