#include "ui/project/next_step.h"

#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"

#include <ranges>

namespace epilogue {
namespace {

const Run* newestFinished(const Overview& overview, bool readsPlot) {
    for (const Run& run : std::views::reverse(overview.runs)) {
        if (run.status == RunStatus::Finished && run.kind == RunKind::Trained &&
            traitsOf(run.spec).readsPlot == readsPlot) {
            return &run;
        }
    }
    return nullptr;
}

NextStep comparison(Workspace& workspace, const Run& run) {
    const Overview& overview = workspace.overview();
    const DatasetId dataset =
        run.accuracyOn(run.spec.test) ? run.spec.test.value_or(run.spec.train) : run.spec.train;
    QStringList lines;
    if (const auto accuracy = run.accuracyOn(dataset)) {
        lines.append(Tr::tr("%1: %2").arg(titleOf(run), accuracyInFull(*accuracy)));
    }
    const Findings& findings = workspace.findings();
    if (const auto found = findings.find(dataset); found != findings.end() && found->second.judged()) {
        lines.append(Tr::tr("%1: %2").arg(found->second.system, accuracyInFull(found->second.accuracy)));
    }
    const QString heading = dataset == run.spec.train
                                ? Tr::tr("With and without the plot, held out from %1 (optimistic)")
                                : Tr::tr("With and without the plot, on %1");
    return {.heading = heading.arg(overview.datasetName(dataset)),
            .text = lines.join(u'\n'),
            .button = traitsOf(run.spec).attends ? Tr::tr("Read the Attention") : Tr::tr("See All Results"),
            .action = [&workspace, dataset, id = run.id, attends = traitsOf(run.spec).attends] {
                workspace.select(workspace.selection().withDataset(dataset).withRun(id));
                if (attends) {
                    Q_EMIT workspace.attentionRequested();
                } else {
                    Q_EMIT workspace.resultsRequested();
                }
            }};
}

/// Whether the project holds something that comes of an audit, or after one.
bool isPastTheAudit(const Overview& overview) {
    return std::ranges::count(overview.runs, RunKind::Trained, &Run::kind) > 0 || !overview.rules.empty() ||
           std::ranges::any_of(overview.datasets, [](const Dataset& dataset) {
               return dataset.probeStamp > 0 || dataset.parent.has_value();
           });
}

NextStep auditStep(Workspace& workspace) {
    const Overview& overview = workspace.overview();
    const Dataset* dataset = overview.dataset(workspace.selection().dataset);
    if (dataset == nullptr || dataset->labelled == 0) {
        dataset = &*std::ranges::find_if(overview.datasets, &Dataset::labelled);
    }
    return {.heading = Tr::tr("Next: see what the endings of %1 give away").arg(dataset->name),
            .text = Tr::tr("The audit tries simple rules and a probe that never see the plot, and lists the "
                           "items that they solve. It needs no training."),
            .button = Tr::tr("Open the Audit"),
            .action = [&workspace, id = dataset->id] {
                workspace.select(workspace.selection().withDataset(id));
                Q_EMIT workspace.auditRequested();
            }};
}

} // namespace

NextStep nextStep(Workspace& workspace, bool auditSeen) {
    const Overview& overview = workspace.overview();
    const auto train = [&workspace](const QString& model) {
        return [&workspace, model] { Q_EMIT workspace.trainingRequested(model); };
    };
    if (std::ranges::none_of(overview.datasets, &Dataset::labelled)) {
        return {.heading = Tr::tr("Next: import items with answers"),
                .text =
                    Tr::tr("Choose files of Story Cloze, COPA or the like, drop them on this window, or get "
                           "a benchmark from Hugging "
                           "Face. Models train on the validation set and are scored on the test set."),
                .button = Tr::tr("Import Stories…"),
                .action = [&workspace] { Q_EMIT workspace.importRequested(); }};
    }
    if (overview.isTraining()) {
        return {.heading = Tr::tr("A run is training"),
                .text = Tr::tr("Its curves grow on the Train page. You can browse the stories meanwhile."),
                .button = Tr::tr("Watch It"),
                .action = train({})};
    }
    if (!auditSeen && !isPastTheAudit(overview)) {
        return auditStep(workspace);
    }
    const Run* withPlot = newestFinished(overview, true);
    if (withPlot == nullptr) {
        return {.heading = Tr::tr("Next: train a model that reads the story"),
                .text = Tr::tr("The form starts with a small pretrained transformer, which trains in "
                               "minutes. It also has the models of Cai, Tu and Gimpel (2017)."),
                .button = Tr::tr("Set Up a Run"),
                .action = train(u"reader"_s)};
    }
    if (newestFinished(overview, false) == nullptr) {
        return {.heading = Tr::tr("Next: train a model on the endings alone"),
                .text =
                    Tr::tr("A model that never sees the plot should be at chance. Whatever it scores above "
                           "that comes from cues in the endings."),
                .button = Tr::tr("Set Up an Ending-Only Run"),
                .action = train(u"ending-lstm"_s)};
    }
    return comparison(workspace, *withPlot);
}

} // namespace epilogue
