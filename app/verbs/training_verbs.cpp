// The verbs that list models, train them and list the runs.
#include "app/verbs/atlas_output.h"
#include "app/verbs/console.h"
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/atlas/atlas.h"
#include "core/models/imported/entry.h"
#include "core/project/metrics.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/sources/import_sources.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

void printTrained(Project& project, const Run& run, bool json) {
    if (!json) {
        printRunSummary(project, run);
        return;
    }
    QJsonArray seconds;
    for (const Curve& fold : readCurves(project, run.id).of(Metric::EpochSeconds)) {
        std::ranges::transform(fold, std::back_inserter(seconds), &CurvePoint::y);
    }
    QJsonObject result = runJson(run, readOverview(project), project.path());
    result.insert(u"epoch_seconds"_s, seconds);
    console::print(result);
}

class ModelsVerb : public Verb {
public:
    ModelsVerb() : Verb("models", Tr::tr("Describe the models and their options")) {}

    void declare(Arguments& /*arguments*/) override {}

    ExitCode run(bool json) override {
        QJsonArray models;
        for (const ModelEntry& entry : catalogue()) {
            models.append(QJsonObject{{u"model"_s, entry.name},
                                      {u"kind"_s, keyOf(entry.kind)},
                                      {u"description"_s, entry.description},
                                      {u"citation"_s, entry.citation},
                                      {u"defaults"_s, resolveOptions(entry.options, {})}});
        }
        if (json) {
            console::print(QJsonObject{{u"models"_s, models}});
        } else {
            console::print(catalogueReference().trimmed());
        }
        return ExitCode::Done;
    }
};

class TrainVerb : public RunVerb {
public:
    TrainVerb() : RunVerb("train", Tr::tr("Cross-validate a model, and score its best fold on a test set")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--model", "MODEL", request.model, Tr::tr("One of those that `models` lists"));
        arguments.required("--train", "NAME", trainName, Tr::tr("The dataset to train on"));
        arguments.optional("--corpus", "NAME", corpusName,
                           Tr::tr("Whole stories, for a model that uses them"));
        declareTestSet(arguments);
        declareShared(arguments);
        slurm.declare(arguments);
    }

private:
    void print(Project& project, const Run& run, bool json) const override {
        printTrained(project, run, json);
    }
};

class ScoreVerb : public RunVerb {
public:
    ScoreVerb()
        : RunVerb("score", Tr::tr("Score a dataset with a model that does not learn; it needs no answers")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--model", "MODEL", request.model,
                           Tr::tr("A fixed one of those that `models` lists"));
        arguments.required("--dataset", "NAME", trainName, Tr::tr("The dataset to score"));
        arguments.optional("--corpus", "NAME", corpusName,
                           Tr::tr("Whole stories, for a model that uses them"));
        declareShared(arguments);
        slurm.declare(arguments);
    }

    ExitCode run(bool json) override {
        if (modelNamed(request.model).kind != RunKind::Fixed) {
            QStringList fixed;
            for (const ModelEntry& model : catalogue()) {
                fixed += model.kind == RunKind::Fixed ? QStringList(model.name) : QStringList();
            }
            throw OptionError(Tr::tr("%1 is not a fixed model, so use `train`. `score` takes: %2.")
                                  .arg(request.model, fixed.join(", "_L1)));
        }
        return RunVerb::run(json);
    }

private:
    void print(Project& project, const Run& run, bool json) const override {
        if (!json) {
            printRunSummary(project, run);
            return;
        }
        QJsonObject result = runJson(run, readOverview(project), project.path());
        result.insert(u"accuracy"_s, asJson(run.accuracyOn(run.spec.train)));
        console::print(result);
    }
};

class ResumeVerb : public ProjectVerb {
public:
    ResumeVerb()
        : ProjectVerb("resume", Tr::tr("Go on with a stopped or interrupted run, from its last save")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("The run’s number"));
        m_slurm.declare(arguments);
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Run ended = resume(project, runIdIn(m_run));
        (ended.spec.model == atlasModel && !ended.atSlurm() ? printAtlas : printTrained)(project, ended,
                                                                                         json);
        return exitCodeOf(ended);
    }

private:
    Run resume(Project& project, RunId id) const {
        if (const auto site = m_slurm.site()) {
            return m_slurm.follow(project, resubmitRuns(project, *site, {&id, 1}, console::monitor())).at(0);
        }
        requeueRun(project, id);
        return carryOut(project, runWithId(project, id));
    }

    SlurmArguments m_slurm;
    QString m_run;
};

class ImportPredictionsVerb : public ProjectVerb {
public:
    ImportPredictionsVerb()
        : ProjectVerb("import-predictions",
                      Tr::tr("Add another model’s predictions for a dataset, as a run")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("FILE", "", m_order.file,
                           Tr::tr("A table of choices or scores, or a log of lm-evaluation-harness, Inspect, "
                                  "HELM or lighteval"));
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
        arguments.optional("--as", "NAME", m_order.name, Tr::tr("A name for the run"));
        arguments.flag("--endings-only", m_endingsOnly, Tr::tr("The model did not see the plots"));
        arguments.number("--answers-from", m_answersFrom, 1,
                         Tr::tr("The number of the first ending, 0 or 1; inferred if absent"));
        arguments.optional("--only", "NAME", m_order.reading.system,
                           Tr::tr("One of the file’s models, filters or epochs; each is a run if absent"));
        arguments.optional("--metric", "NAME", m_order.reading.metric,
                           Tr::tr("acc or acc_norm, for lm-evaluation-harness"));
        arguments.flag("--unanswered-wrong", m_order.unansweredAreWrong,
                       Tr::tr("Count the items that the model chose no ending for as wrong"));
        arguments.flag("--create", m_create,
                       Tr::tr("First make the dataset from the items that the log holds"));
    }

    ExitCode run(bool json) override {
        if (m_create) {
            std::ranges::for_each(
                importLogItems(projectPath(), {m_order.file}, m_dataset, console::monitor()).warnings,
                console::warn);
        }
        Project project = openProject();
        m_order.dataset = datasetNamed(project, m_dataset).id;
        m_order.readsPlot = !m_endingsOnly;
        m_order.reading.base = m_answersFrom;
        ExitCode code = ExitCode::Done;
        for (const Run& queued : queueImportedRuns(project, m_order, console::monitor())) {
            const Run ended = carryOut(project, queued);
            printTrained(project, ended, json);
            code = std::max(code, exitCodeOf(ended));
        }
        return code;
    }

private:
    PredictionImport m_order;
    QString m_dataset;
    bool m_endingsOnly = false;
    bool m_create = false;
    std::optional<std::uint32_t> m_answersFrom;
};

class RunsVerb : public ProjectVerb {
public:
    RunsVerb() : ProjectVerb("runs", Tr::tr("List the runs")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const Overview overview = readOverview(project);
        const auto cell = [](const std::optional<Accuracy>& accuracy) {
            return accuracy ? accuracyWithCount(*accuracy) : QString();
        };
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Run"), Tr::tr("Name"), Tr::tr("Model"), Tr::tr("Seed"),
                                       Tr::tr("Status"), Tr::tr("Held out (optimistic)"), Tr::tr("Test")}};
        for (const Run& each : overview.runs) {
            list.append(runJson(each, overview, project.path()));
            rows.push_back(
                {QString::number(numberOf(each.id)), labelOf(each), each.spec.model,
                 QString::number(each.spec.seed),
                 each.otherMachine.isEmpty() ? keyOf(each.status)
                                             : Tr::tr("%1 on %2").arg(keyOf(each.status), each.otherMachine),
                 cell(each.accuracyOn(each.spec.train)) + unansweredMark(each), testAccuracyText(each)});
        }
        if (json) {
            console::print(QJsonObject{{u"runs"_s, list}});
        } else {
            console::printTable(rows);
        }
        return ExitCode::Done;
    }
};

} // namespace

void addTrainingVerbs(Verbs& verbs) {
    addVerbs<ModelsVerb, TrainVerb, ScoreVerb, ResumeVerb, ImportPredictionsVerb, RunsVerb>(verbs);
}

} // namespace epilogue
