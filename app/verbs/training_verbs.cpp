// The verbs that list models, train them and list the runs.
#include "app/console.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/models/catalogue.h"
#include "core/models/run_summary.h"
#include "core/project/metrics.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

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

class TrainVerb : public RunVerb {
public:
    TrainVerb() : RunVerb("train", Tr::tr("Cross-validate a model, and score its best fold on a test set")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--model", "MODEL", request.model, Tr::tr("One of those that `models` lists"));
        arguments.required("--train", "NAME", trainName, Tr::tr("The dataset to train on"));
        arguments.optional("--corpus", "NAME", corpusName,
                           Tr::tr("Whole stories, for a model that uses them"));
        declareShared(arguments);
    }

private:
    void print(Project& project, const Run& run, bool json) const override {
        if (!json) {
            printRunSummary(readOverview(project), run);
            return;
        }
        QJsonArray seconds;
        for (const Curve& fold : readCurves(project, run.id).of(Metric::EpochSeconds)) {
            std::ranges::transform(fold, std::back_inserter(seconds), &CurvePoint::y);
        }
        QJsonObject result = runJson(run, readOverview(project));
        result.insert(u"epoch_seconds"_s, seconds);
        console::print(result);
    }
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
