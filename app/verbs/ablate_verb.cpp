// The verb that asks whether a language model needs the plot.
#include "app/verbs/json.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/run_summary.h"

namespace epilogue {
namespace {

class AblateVerb : public RunVerb {
public:
    AblateVerb()
        : RunVerb("ablate", Tr::tr("Score a language model with the plot, without it, with another, and on "
                                   "the options alone")) {
        request.model = u"language-model"_s;
    }

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--dataset", "NAME", trainName, Tr::tr("The dataset to score"));
        arguments.flag("--plan", m_planOnly,
                       Tr::tr("Show the prompts and the number of requests, and run nothing"));
        declareShared(arguments);
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        readRequest(project);
        const Dataset dataset = datasetWithId(project, request.train);
        requireEndingsToChoose(dataset);
        if (dataset.labelled == 0) {
            throw Error(
                Tr::tr("“%1” has no answers, so there are no accuracies to compare.").arg(dataset.name));
        }
        const std::vector<RunRequest> requests = conditionsOf(request);
        const QString notice = outboundNotice(project, requests);
        if (m_planOnly) {
            printPlan(loadItem(project, {.dataset = dataset.id}), requests, notice, json);
            return ExitCode::Done;
        }
        if (!notice.isEmpty()) {
            console::warn(notice);
        }
        std::ignore = console::monitor();
        std::vector<RunId> ids;
        for (const RunRequest& each : requests) {
            const Run ended = carryOut(project, queueRun(project, each));
            if (ended.status != RunStatus::Finished) {
                return exitCodeOf(ended);
            }
            ids.push_back(ended.id);
        }
        print(project, runWithId(project, ids.front()), json);
        return ExitCode::Done;
    }

private:
    static void printPlan(const Item& item, std::span<const RunRequest> requests, const QString& notice,
                          bool json) {
        QStringList prompts;
        QStringList lines;
        for (const RunRequest& each : requests) {
            const RunSpec spec = specOf(each);
            lines += {traitsOf(spec).label + u':',
                      prompts.emplace_back(modelNamed(spec.model).preview(spec.options, item)),
                      {}};
        }
        if (json) {
            console::print(
                QJsonObject{{u"prompts"_s, QJsonArray::fromStringList(prompts)}, {u"notice"_s, notice}});
        } else {
            console::print((lines << notice).join(u'\n').trimmed());
        }
    }

    void print(Project& project, const Run& first, bool json) const override {
        const std::vector<ConditionResult> results = compareConditions(project, first);
        if (!json) {
            console::print(plotUseText(first, readOverview(project)));
            console::printTable(conditionsTable(results).allRows());
            if (std::ranges::any_of(results, &ConditionResult::unanswered)) {
                console::print(unreadableAnswersNote());
            }
            return;
        }
        QJsonArray conditions;
        for (const ConditionResult& result : results) {
            conditions.append(QJsonObject{{u"condition"_s, result.condition.key},
                                          {u"run"_s, asJson(result.run)},
                                          {u"accuracy"_s, asJson(result.accuracy)},
                                          {u"interval"_s, asJson(result.accuracy.interval())},
                                          {u"items"_s, result.accuracy.items},
                                          {u"unchanged"_s, result.unchangedShare()},
                                          {u"p"_s, result.against.p},
                                          {u"unanswered"_s, result.unanswered}});
        }
        console::print(QJsonObject{
            {u"conditions"_s, conditions},
            {u"uses_plot"_s, first.plotSwap ? QJsonValue(first.plotSwap->usesPlot) : QJsonValue()}});
    }

    bool m_planOnly = false;
};

} // namespace

void addAblateVerb(Verbs& verbs) {
    addVerbs<AblateVerb>(verbs);
}

} // namespace epilogue
