#include "app/verbs/run_verb.h"

#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "core/results/run_accuracies.h"
#include "core/runs/repeat_command.h"
#include "core/runs/run_execution.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject jobJson(const SlurmJob& job) {
    return {{u"host"_s, job.host.isEmpty() ? QJsonValue() : QJsonValue(job.host)},
            {u"id"_s, job.number},
            {u"state"_s, job.state},
            {u"reason"_s, job.reason},
            {u"done"_s, job.fraction}};
}

} // namespace

Settings settingsFrom(const QStringList& assignments) {
    Settings settings;
    for (const QString& assignment : assignments) {
        if (assignment.indexOf(u'=') < 1) {
            throw OptionError(Tr::tr("--set takes KEY=VALUE, not “%1”.").arg(assignment));
        }
        settings.insert(assignment.section(u'=', 0, 0).trimmed(), assignment.section(u'=', 1));
    }
    return settings;
}

std::optional<DatasetId> datasetIfNamed(Project& project, const QString& name) {
    return name.isEmpty() ? std::nullopt : std::optional(datasetNamed(project, name).id);
}

Run carryOut(Project& project, const Run& queued) {
    std::ranges::for_each(queued.notes, console::warn);
    Run ended = executeRun(project, queued.id, console::monitor());
    std::ranges::for_each(ended.notes.mid(queued.notes.size()), console::warn);
    if (!ended.message.isEmpty()) {
        console::reportError(ended.message);
    }
    return ended;
}

RunId runIdIn(const QString& text) {
    bool valid = false;
    const RunId id{text.toLongLong(&valid)};
    if (!valid) {
        throw Error(Tr::tr("The project has no run “%1”. Runs are known by their numbers.").arg(text));
    }
    return id;
}

QJsonObject runJson(const Run& run, const Overview& overview, const QString& projectPath) {
    QJsonArray folds;
    const auto ownAccuracy = run.accuracyOn(run.spec.train);
    // Version 0.1.0 reported a fixed run as one fold, and scripts may read that.
    const bool asOneFold = run.kind == RunKind::Fixed && ownAccuracy;
    for (const FoldSummary& fold :
         asOneFold ? std::vector{FoldSummary{.heldOut = *ownAccuracy}} : run.folds) {
        folds.append(QJsonObject{{u"fold"_s, fold.fold + 1},
                                 {u"best_epoch"_s, fold.bestEpoch},
                                 {u"accuracy"_s, fold.heldOut.value()},
                                 {u"items"_s, fold.heldOut.items}});
    }
    const RunSpec& spec = run.spec;
    const auto test = run.testAccuracy();
    return {{u"run"_s, numberOf(run.id)},
            {u"name"_s, run.name},
            {u"differs"_s, QJsonArray::fromStringList(run.distinctions)},
            {u"sweep"_s, run.sweep ? QJsonValue(numberOf(*run.sweep)) : QJsonValue()},
            {u"job"_s, run.job ? QJsonValue(jobJson(*run.job)) : QJsonValue()},
            {u"kind"_s, keyOf(run.kind)},
            {u"model"_s, spec.model},
            {u"requested"_s,
             QJsonObject{{u"options"_s, run.requested.options}, {u"device"_s, run.requested.device}}},
            {u"status"_s, keyOf(run.status)},
            {u"message"_s, run.message},
            {u"other_machine"_s, run.otherMachine.isEmpty() ? QJsonValue() : QJsonValue(run.otherMachine)},
            {u"warnings"_s, QJsonArray::fromStringList(run.notes)},
            {u"options"_s, spec.options},
            {u"seed"_s, qint64{spec.seed}},
            {u"device"_s, spec.device},
            {u"weight_bytes"_s, run.weightBytes},
            {u"train"_s, overview.datasetName(spec.train)},
            {u"test"_s, spec.test ? QJsonValue(overview.datasetName(spec.test)) : QJsonValue()},
            {u"folds"_s, folds},
            {u"command"_s, repeatCommand(run, overview, projectPath)},
            {u"cv_accuracy"_s, asJson(ownAccuracy)},
            {u"unanswered"_s, run.evaluations.empty() ? 0 : run.evaluations.front().unanswered},
            {u"test_accuracy"_s, asJson(test)},
            {u"test_interval"_s, test ? asJson(test->interval()) : QJsonValue()},
            {u"test_items"_s, test ? test->items : 0},
            {u"test_items_seen"_s, run.leakedItems(spec.test)},
            {u"uses_plot"_s, run.plotSwap ? QJsonValue(run.plotSwap->usesPlot) : QJsonValue()},
            {u"ensemble_accuracy"_s, asJson(run.accuracy(spec.test, EvaluationMethod::Ensemble))}};
}

void printRunSummary(Project& project, const Run& run) {
    const Overview overview = readOverview(project);
    Findings findings;
    for (const Dataset& dataset : overview.datasets) {
        if (run.status == RunStatus::Finished && run.accuracyOn(dataset.id)) {
            findings[dataset.id] =
                findingIfQuick(project, overview, dataset, {.stop = console::interruption()})
                    .value_or(Finding());
        }
    }
    std::vector<QStringList> rows{
        {Tr::tr("Run %1").arg(numberOf(run.id)), run.name + ", "_L1 + keyOf(run.status)}};
    for (const AccuracyRow& row : accuracyRows(overview, run, findings)) {
        rows.push_back({row.label, accuracyInFull(row.accuracy)});
    }
    console::printTable(rows);
    if (const QString mark = unansweredMark(run); !mark.isEmpty()) {
        console::print(mark.section(u' ', 2));
    }
    if (run.plotSwap) {
        console::print(plotUseText(run, overview));
    }
}

void RunVerb::declareTestSet(Arguments& arguments) {
    arguments.optional("--test", "NAME", testName, Tr::tr("A dataset to score at the end"));
    arguments.flag("--leave-out-seen", request.leavesOutSeen,
                   Tr::tr("Leave out test items whose plot occurs in the training set or corpus"));
}

void RunVerb::declareShared(Arguments& arguments) {
    arguments.number("--seed", m_seed, std::numeric_limits<std::int32_t>::max(),
                     Tr::tr("Decides all that is random, such as folds and initial weights; 1 if absent"));
    arguments.optional("--device", "DEVICE", request.device, Tr::tr("auto, cpu, cuda or cuda:N"));
    arguments.optional("--name", "NAME", request.name, Tr::tr("A name for the run"));
    arguments.repeated("--set", "KEY=VALUE", m_assignments,
                       Tr::tr("An option of the model; may be repeated"));
}

void RunVerb::readRequest(Project& project) {
    request.settings.insert(settingsFrom(m_assignments));
    request.seed = m_seed.value_or(request.seed);
    request.train = datasetNamed(project, trainName).id;
    request.test = datasetIfNamed(project, testName);
    request.corpus = datasetIfNamed(project, corpusName);
}

ExitCode RunVerb::run(bool json) {
    Project project = openProject();
    readRequest(project);
    if (const QString notice = outboundNotice(project, {&request, 1}); !notice.isEmpty()) {
        console::warn(notice);
    }

    // From here on, Ctrl+C leaves a stopped run and not an interrupted one.
    const Monitor monitor = console::monitor();
    const auto site = slurm.site();
    const Run ended =
        site ? slurm.follow(project, submitRuns(project, *site, {request}, std::nullopt, monitor)).at(0)
             : carryOut(project, queueRun(project, request));
    print(project, ended, json);
    return exitCodeOf(ended);
}

} // namespace epilogue
