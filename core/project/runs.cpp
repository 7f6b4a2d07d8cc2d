#include "core/project/runs.h"

#include "core/project/keys.h"
#include "core/project/names.h"
#include "core/project/process_identity.h"
#include "core/project/run_distinctions.h"
#include "core/project/run_owners.h"
#include "core/project/slurm_jobs.h"
#include "core/project/sqlite.h"

#include <QUuid>

#include <array>

namespace epilogue {
namespace {

constexpr std::array methodKeys{"held-out"_L1, "best-fold"_L1, "ensemble"_L1, "direct"_L1};
constexpr std::array modelStateKeys{"none"_L1, "kept"_L1, "dropped"_L1};

Accuracy accuracyFrom(const sql::Statement& row) {
    return {.credit = row.real(0), .items = row.whole(1), .chanceCredit = row.real(2)};
}

FoldSummary foldFrom(const sql::Statement& row) {
    return {.fold = row.whole(3),
            .bestEpoch = row.whole(4),
            .heldOut = accuracyFrom(row),
            .complete = row.whole<bool>(5)};
}

Evaluation evaluationFrom(const sql::Statement& row) {
    return {.dataset = row.whole<DatasetId>(3),
            .method = static_cast<EvaluationMethod>(std::ranges::find(methodKeys, row.text(4)) -
                                                    methodKeys.begin()),
            .accuracy = accuracyFrom(row),
            .seen = row.whole(5),
            .unanswered = row.whole(6),
            .unansweredAreWrong = row.whole<bool>(7),
            .unscored = row.whole(8)};
}

PlotSwap plotSwapFrom(const sql::Statement& row) {
    const QJsonObject json = row.object(0);
    return {.items = json["items"_L1].toInt(),
            .intact = json["intact"_L1].toDouble(),
            .swapped = json["swapped"_L1].toDouble(),
            .removed = json["removed"_L1].toDouble(),
            .changed = json["changed"_L1].toInt(),
            .usesPlot = json["uses_plot"_L1].toBool()};
}

/// One run, or all of them.
std::vector<Run> readRuns(Project& project, std::optional<RunId> only) {
    sql::Database& database = project.database();
    const sql::Transaction snapshot(database, sql::Transaction::Kind::Read);
    sql::Statement folds = database.query(
        "SELECT credit, items, chance, fold, best_epoch, complete FROM folds WHERE run = ? ORDER BY fold");
    sql::Statement evaluations =
        database.query("SELECT credit, items, chance, dataset, method, seen, unanswered, "
                       "unanswered_are_wrong, unscored FROM evaluations WHERE run = ?");
    sql::Statement swaps =
        database.query("SELECT result FROM analyses WHERE run = ? AND name = 'plot_swap' ORDER BY rowid");
    const std::map<RunId, SlurmJob> jobs = listSlurmJobs(project);
    std::vector<Run> runs =
        database
            .query(
                "SELECT id, name, model, options, seed, device, train, test, corpus, engine, status, "
                "message, "
                "notes, leaves_out_seen, (SELECT total(length(bytes)) FROM artifacts WHERE run = runs.id), "
                "owner, "
                "kind, model_state, requested, sweep "
                "FROM runs WHERE id = coalesce(?, id) ORDER BY id",
                {only})
            .collect([&](const sql::Statement& row) {
                const auto id = row.whole<RunId>(0);
                const QJsonObject requested = row.object(18);
                Run run{.id = id,
                        .kind = runKindFromKey(row.text(16)),
                        .name = row.text(1),
                        .sweep = row.maybe<SweepId>(19),
                        .job = jobs.contains(id) ? std::optional(jobs.at(id)) : std::nullopt,
                        .spec = {.model = row.text(2),
                                 .options = row.object(3),
                                 .seed = row.whole<std::uint32_t>(4),
                                 .device = row.text(5),
                                 .train = row.whole<DatasetId>(6),
                                 .test = row.maybe<DatasetId>(7),
                                 .corpus = row.maybe<DatasetId>(8),
                                 .leavesOutSeen = row.whole<bool>(13)},
                        .requested = {.options = requested["options"_L1].toObject(),
                                      .device = requested["device"_L1].toString()},
                        .engine = row.text(9),
                        .status = runStatusFromKey(row.text(10)),
                        .message = row.text(11),
                        .notes = row.strings(12),
                        .folds = folds.bind({id}).collect(foldFrom),
                        .evaluations = evaluations.bind({id}).collect(evaluationFrom),
                        .modelState =
                            fromKey<ModelState>(modelStateKeys, row.text(17)).value_or(ModelState::None),
                        .weightBytes = row.whole<qint64>(14)};
                for (const PlotSwap& newer : swaps.bind({id}).collect(plotSwapFrom)) {
                    run.plotSwap = newer;
                }
                applyOwnersState(project, run, row.text(15));
                return run;
            });
    addDistinctions(project, runs);
    return runs;
}

void requireNotElsewhere(const Run& run) {
    if (run.atSlurm()) {
        throw Error(Tr::tr("Run %1 was sent to %2, and is not back. Collect or cancel it on the Train page, "
                           "or with `epilogue jobs`.")
                        .arg(QString::number(numberOf(run.id)), run.otherMachine),
                    ErrorKind::Busy);
    }
    if (!run.otherMachine.isEmpty()) {
        throw Error(
            Tr::tr("Run %1 is under way on %2. If its program there has ended, say so with Stop in the "
                   "window, or with `epilogue mark-interrupted`.")
                .arg(QString::number(numberOf(run.id)), run.otherMachine),
            ErrorKind::Busy);
    }
}

void removeFromEndedRun(Project& project, RunId id, std::initializer_list<const char*> deletions) {
    sql::Transaction transaction(project.database());
    if (const Run run = runWithId(project, id); run.active()) {
        requireNotElsewhere(run);
        throw Error(Tr::tr("“%1” has not ended. Stop it before deleting anything of it.").arg(run.name),
                    ErrorKind::Busy);
    }
    for (const char* deletion : deletions) {
        project.database().run(deletion, {id});
    }
    transaction.commit();
    project.shrink();
}

} // namespace

RunId addRun(Project& project, const Run& run) {
    const RunSpec& spec = run.spec;
    return project.database().insert<RunId>(
        "INSERT INTO runs (uuid, name, model, options, seed, device, engine, train, test, corpus, status, "
        "notes, owner, leaves_out_seen, kind, requested, sweep) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "'queued', ?, "
        "?, ?, ?, ?, ?)",
        {QUuid::createUuid().toString(QUuid::WithoutBraces), tidyName(run.name), spec.model, spec.options,
         spec.seed, spec.device, run.engine, spec.train, spec.test, spec.corpus,
         QJsonArray::fromStringList(run.notes), processIdentity(), spec.leavesOutSeen, keyOf(run.kind),
         QJsonObject{{u"options"_s, run.requested.options}, {u"device"_s, run.requested.device}}, run.sweep});
}

void setRunStatus(Project& project, RunId id, RunStatus status, const QString& message) {
    project.database().run("UPDATE runs SET status = ?, message = ? WHERE id = ?",
                           {keyOf(status), message, id});
}

void requeueRun(Project& project, RunId id) {
    sql::Transaction transaction(project.database());
    if (const Run run = runWithId(project, id); !run.resumable()) {
        requireNotElsewhere(run);
        throw Error(Tr::tr("Run %1 is %2. Only a stopped, interrupted or failed run that has kept its "
                           "weights can be resumed.")
                        .arg(QString::number(numberOf(id)), keyOf(run.status)));
    }
    project.database().run("UPDATE runs SET status = 'queued', message = '', owner = ? WHERE id = ?",
                           {processIdentity(), id});
    project.database().run("DELETE FROM slurm_jobs WHERE run = ?", {id});
    forgetRunEnd(project.path(), id);
    transaction.commit();
}

void markModelKept(Project& project, RunId id) {
    project.database().run("UPDATE runs SET model_state = 'kept' WHERE id = ?", {id});
}

void discardFold(Project& project, RunId id, int fold) {
    sql::Database& database = project.database();
    database.run("DELETE FROM folds WHERE run = ? AND fold = ?", {id, fold});
    database.run("DELETE FROM artifacts WHERE run = ? AND fold = ?", {id, fold});
}

void discardResults(Project& project, RunId id) {
    sql::Database& database = project.database();
    database.run(
        "DELETE FROM predictions WHERE run = ?1 AND dataset != (SELECT train FROM runs WHERE id = ?1)", {id});
    for (const auto table : {"evaluations"_L1, "analyses"_L1, "cluster_results"_L1}) {
        database.run("DELETE FROM %1 WHERE run = ?"_L1.arg(table), {id});
    }
}

void setRunOptions(Project& project, RunId id, const QJsonObject& options) {
    project.database().run("UPDATE runs SET options = ? WHERE id = ?", {options, id});
}

void savePlacement(Project& project, const Run& run) {
    project.database().run(
        "UPDATE runs SET options = ?, device = ?, engine = ?, notes = ? WHERE id = ?",
        {run.spec.options, run.spec.device, run.engine, QJsonArray::fromStringList(run.notes), run.id});
}

void addRunNote(Project& project, RunId id, const QString& note) {
    project.database().run("UPDATE runs SET notes = json_insert(notes, '$[#]', ?1) WHERE id = ?2 AND ?1 NOT "
                           "IN (SELECT value FROM json_each(notes))",
                           {note, id});
}

void renameRun(Project& project, RunId id, const QString& name) {
    project.database().run("UPDATE runs SET name = ? WHERE id = ?", {tidyName(name), id});
}

void deleteRun(Project& project, RunId id) {
    removeFromEndedRun(project, id, {"DELETE FROM runs WHERE id = ?"});
}

void dropWeights(Project& project, RunId id) {
    removeFromEndedRun(project, id,
                       {"DELETE FROM artifacts WHERE run = ?", "DELETE FROM resume_points WHERE run = ?",
                        "UPDATE runs SET model_state = 'dropped' WHERE id = ? AND model_state = 'kept'"});
}

void saveFoldSummary(Project& project, RunId id, const FoldSummary& fold) {
    const Accuracy& accuracy = fold.heldOut;
    project.database().run("INSERT INTO folds VALUES (?, ?, ?, ?, ?, ?, ?)",
                           {id, fold.fold, fold.bestEpoch, accuracy.credit, accuracy.items,
                            accuracy.chanceCredit, fold.complete});
}

void saveEvaluation(Project& project, RunId id, const Evaluation& evaluation) {
    const Accuracy& accuracy = evaluation.accuracy;
    const QString method = methodKeys.at(static_cast<std::size_t>(evaluation.method));
    project.database().run("INSERT OR REPLACE INTO evaluations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                           {id, evaluation.dataset, method, accuracy.credit, accuracy.items,
                            accuracy.chanceCredit, evaluation.seen, evaluation.unanswered,
                            evaluation.unansweredAreWrong, evaluation.unscored});
}

void savePlotSwap(Project& project, RunId id, const PlotSwap& swap) {
    const QJsonObject json{{u"items"_s, swap.items},     {u"intact"_s, swap.intact},
                           {u"swapped"_s, swap.swapped}, {u"removed"_s, swap.removed},
                           {u"changed"_s, swap.changed}, {u"uses_plot"_s, swap.usesPlot}};
    project.database().run(
        "INSERT INTO analyses SELECT id, train, NULL, 'plot_swap', ? FROM runs WHERE id = ?", {json, id});
}

void logScoring(Project& project, RunId id, DatasetId dataset) {
    project.database().run(
        "INSERT INTO scorings (dataset, run_uuid, run_name) SELECT ?, uuid, name FROM runs WHERE id = ?",
        {dataset, id});
}

std::vector<Run> listRuns(Project& project) {
    return readRuns(project, std::nullopt);
}

Run runWithId(Project& project, RunId id) {
    std::vector<Run> runs = readRuns(project, id);
    if (runs.empty()) {
        throw Error(Tr::tr("The project has no run %1.").arg(numberOf(id)), ErrorKind::NotFound);
    }
    return std::move(runs.front());
}

} // namespace epilogue
