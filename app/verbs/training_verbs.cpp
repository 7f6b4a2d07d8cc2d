// The verbs that list models, train them and list the runs.
#include "app/console.h"
#include "app/verbs/verbs.h"
#include "core/models/catalogue.h"
#include "core/models/run_execution.h"
#include "core/models/run_request.h"
#include "core/models/run_summary.h"
#include "core/project/metrics.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

QJsonValue valueOrNull(const std::optional<Accuracy>& accuracy) {
    return accuracy ? QJsonValue(accuracy->value()) : QJsonValue();
}

QJsonObject runJson(const Run& run, const Overview& overview) {
    QJsonArray folds;
    for (const FoldSummary& fold : run.folds) {
        folds.append(QJsonObject{{u"fold"_s, fold.fold + 1},
                                 {u"best_epoch"_s, fold.bestEpoch},
                                 {u"accuracy"_s, fold.heldOut.value()},
                                 {u"items"_s, fold.heldOut.items}});
    }
    const RunSpec& spec = run.spec;
    const auto test = run.accuracy(spec.test, Method::BestFold);
    return {{u"run"_s, numberOf(run.id)},
            {u"name"_s, run.name},
            {u"model"_s, spec.model},
            {u"status"_s, keyOf(run.status)},
            {u"message"_s, run.message},
            {u"warnings"_s, QJsonArray::fromStringList(run.notes)},
            {u"options"_s, spec.options},
            {u"seed"_s, qint64{spec.seed}},
            {u"device"_s, spec.device},
            {u"weight_bytes"_s, run.weightBytes},
            {u"train"_s, overview.datasetName(spec.train)},
            {u"test"_s, spec.test ? QJsonValue(overview.datasetName(spec.test)) : QJsonValue()},
            {u"folds"_s, folds},
            {u"cv_accuracy"_s, valueOrNull(run.accuracy(spec.train, Method::HeldOut))},
            {u"test_accuracy"_s, valueOrNull(test)},
            {u"test_interval"_s,
             test ? QJsonValue(QJsonArray{test->interval().low, test->interval().high}) : QJsonValue()},
            {u"test_items"_s, test ? test->items : 0},
            {u"test_items_seen"_s, run.leakedItems(spec.test)},
            {u"ensemble_accuracy"_s, valueOrNull(run.accuracy(spec.test, Method::Ensemble))}};
}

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

class ModelsVerb : public Verb {
public:
    ModelsVerb() : Verb("models", Tr::tr("Describe the models and their options")) {}

    void declare(Arguments& /*arguments*/) override {}

    ExitCode run(bool json) override {
        QJsonArray models;
        for (const ModelEntry& entry : catalogue()) {
            models.append(QJsonObject{{u"model"_s, entry.name},
                                      {u"description"_s, entry.description},
                                      {u"citation"_s, entry.citation},
                                      {u"defaults"_s, resolveOptions(entry.options, {})}});
        }
        json ? console::print(QJsonObject{{u"models"_s, models}})
             : console::print(catalogueReference().trimmed());
        return ExitCode::Done;
    }
};

class TrainVerb : public ProjectVerb {
public:
    TrainVerb()
        : ProjectVerb("train", Tr::tr("Cross-validate a model, and score its best fold on a test set")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--model", "MODEL", m_request.model, Tr::tr("One of those that `models` lists"));
        arguments.required("--train", "NAME", m_train, Tr::tr("The dataset to train on"));
        arguments.optional("--test", "NAME", m_test, Tr::tr("A dataset to score at the end"));
        arguments.optional("--corpus", "NAME", m_corpus, Tr::tr("Whole stories, for a model that uses them"));
        arguments.number("--seed", m_seed, std::numeric_limits<std::int32_t>::max(),
                         Tr::tr("Decides the folds and the initial weights; 1 if absent"));
        arguments.optional("--device", "DEVICE", m_request.device, Tr::tr("auto, cpu, cuda or cuda:N"));
        arguments.optional("--name", "NAME", m_request.name, Tr::tr("A name for the run"));
        arguments.flag("--leave-out-seen", m_request.leavesOutSeen,
                       Tr::tr("Leave out test items whose plot occurs in the training set or corpus"));
        arguments.repeated("--set", "KEY=VALUE", m_assignments,
                           Tr::tr("An option of the model; may be repeated"));
    }

    ExitCode run(bool json) override {
        Project project = Project::open(projectPath());
        const auto maybeDataset = [&](const QString& dataset) {
            return dataset.isEmpty() ? std::nullopt : std::optional(datasetNamed(project, dataset).id);
        };
        m_request.settings = settingsFrom(m_assignments);
        m_request.seed = m_seed.value_or(m_request.seed);
        m_request.train = datasetNamed(project, m_train).id;
        m_request.test = maybeDataset(m_test);
        m_request.corpus = maybeDataset(m_corpus);

        const Monitor monitor = console::monitor();
        const Run queued = queueRun(project, m_request);
        std::ranges::for_each(queued.notes, console::warn);
        const Run ended = executeRun(project, queued.id, monitor);
        std::ranges::for_each(ended.notes.mid(queued.notes.size()), console::warn);
        json ? printJson(project, ended) : printSummary(readOverview(project), ended);
        if (!ended.message.isEmpty()) {
            console::reportError(ended.message);
        }
        return ended.status == RunStatus::Finished ? ExitCode::Done : ExitCode::Failed;
    }

private:
    static void printJson(Project& project, const Run& run) {
        QJsonArray seconds;
        for (const Curve& fold : readCurves(project, run.id).of(Metric::EpochSeconds)) {
            std::ranges::transform(fold, std::back_inserter(seconds), &CurvePoint::y);
        }
        QJsonObject result = runJson(run, readOverview(project));
        result.insert(u"epoch_seconds"_s, seconds);
        console::print(result);
    }

    static void printSummary(const Overview& overview, const Run& run) {
        std::vector<QStringList> rows{
            {Tr::tr("Run %1").arg(numberOf(run.id)), run.name + ", "_L1 + keyOf(run.status)}};
        for (const AccuracyRow& row : accuracyRows(overview, run)) {
            rows.push_back({row.label, accuracyInFull(row.accuracy)});
        }
        console::printTable(rows);
    }

    RunRequest m_request;
    QString m_train;
    QString m_test;
    QString m_corpus;
    std::optional<std::uint32_t> m_seed;
    QStringList m_assignments;
};

class RunsVerb : public ProjectVerb {
public:
    RunsVerb() : ProjectVerb("runs", Tr::tr("List the runs")) {}

    ExitCode run(bool json) override {
        Project project = Project::open(projectPath());
        const Overview overview = readOverview(project);
        const auto cell = [](const std::optional<Accuracy>& accuracy) {
            return accuracy ? accuracyWithCount(*accuracy) : QString();
        };
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Run"), Tr::tr("Name"), Tr::tr("Model"), Tr::tr("Seed"),
                                       Tr::tr("Status"), Tr::tr("Held out (optimistic)"), Tr::tr("Test")}};
        for (const Run& each : overview.runs) {
            list.append(runJson(each, overview));
            rows.push_back({QString::number(numberOf(each.id)), each.name, each.spec.model,
                            QString::number(each.spec.seed), keyOf(each.status),
                            cell(each.accuracy(each.spec.train, Method::HeldOut)), testAccuracyText(each)});
        }
        json ? console::print(QJsonObject{{u"runs"_s, list}}) : console::printTable(rows);
        return ExitCode::Done;
    }
};

} // namespace

void addTrainingVerbs(Verbs& verbs) {
    addVerbs<ModelsVerb, TrainVerb, RunsVerb>(verbs);
}

} // namespace epilogue
