#include "core/results/run_conclusion.h"

#include "core/runs/run_summary.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

QString runHeadline(const QString& title, const Accuracy& accuracy, const QString& where) {
    const auto [low, high] = accuracy.interval();
    const bool likeChance = low <= accuracy.chance() && accuracy.chance() <= high;
    return (likeChance ? Tr::tr("%1 gets %2 on %3, which cannot be told from chance.")
                       : Tr::tr("%1 gets %2 on %3."))
        .arg(title, percentText(accuracy.value()), where);
}

} // namespace

RunConclusion concludeRun(const Overview& overview, const Run& run, const Findings& findings) {
    const QString title = titleOf({.id = run.id, .name = run.name, .spec = run.spec});
    const DatasetId dataset = run.testAccuracy() ? run.spec.test.value_or(run.spec.train) : run.spec.train;
    const auto accuracy = run.accuracyOn(dataset);
    if (run.active()) {
        return {.headline = (run.status == RunStatus::Queued ? Tr::tr("%1 is waiting to start.")
                                                             : Tr::tr("%1 is under way."))
                                .arg(title)};
    }
    const QString unfinished =
        run.status == RunStatus::Finished ? QString() : Tr::tr("Status: %1.").arg(statusName(run.status));
    if (!accuracy || accuracy->items == 0) {
        return {.headline = Tr::tr("%1 has no accuracy.").arg(title), .evidence = unfinished};
    }
    const bool optimistic = run.isOptimisticOn(dataset);
    const QString where =
        (optimistic ? Tr::tr("held-out items of “%1”") : Tr::tr("“%1”")).arg(overview.datasetName(dataset));
    QStringList evidence{unfinished,
                         Tr::tr("That is %1.").arg(accuracyInFull(*accuracy) + unansweredMark(run)),
                         leakWarning(run, dataset)};
    if (optimistic) {
        evidence += Tr::tr("The figure is optimistic, since the same items chose the epoch.");
    }
    if (const auto found = findings.find(dataset);
        found != findings.end() && found->second.biased().has_value()) {
        evidence += found->second.run == run.id ? Tr::tr("This run is the best system on the endings alone.")
                                                : Tr::tr("The best system on the endings alone, %1, gets %2.")
                                                      .arg(found->second.system, found->second.figure());
    }
    evidence.removeAll(QString());
    return {.headline = runHeadline(title, *accuracy, where), .evidence = evidence.join(u' ')};
}

} // namespace epilogue
