#include "core/runs/run_summary.h"

#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/stats/wording.h"

namespace epilogue {

namespace {

/// The story LSTMs are stored under the terms of Cai et al., which say nothing to other readers.
QString plainNameFirst(const Run& run) {
    const bool papersTerm = run.name.startsWith("HIER + ENC"_L1) || run.name.startsWith("FLAT + ENC"_L1);
    if (!papersTerm || run.spec.model != "attention-lstm"_L1) {
        return run.name;
    }
    const QString plain =
        run.name.contains(" + ATT"_L1) ? Tr::tr("Whole story, attention LSTM") : Tr::tr("Whole story, LSTM");
    return u"%1 · %2"_s.arg(plain, run.name);
}

/// "themes=automatic" in place of "themes=0".
QStringList distinctionsInWords(const Run& run) {
    QStringList distinctions = run.distinctions;
    if (const ModelEntry* model = distinctions.isEmpty() ? nullptr : findModel(run.spec.model)) {
        for (const OptionSpec& option : model->options) {
            const qsizetype index = distinctions.indexOf(option.key + u'=' + QString::number(option.minimum));
            if (index >= 0 && !option.minimumLabel.isEmpty()) {
                distinctions[index] = option.key + u'=' + option.minimumLabel.toLower();
            }
        }
    }
    return distinctions;
}

} // namespace

QString labelOf(const Run& run) {
    constexpr int mostShown = 4;
    const QStringList all = distinctionsInWords(run);
    const QStringList shown = all.size() > mostShown ? all.first(mostShown) << u"…"_s : all;
    const QString name = plainNameFirst(run);
    return shown.isEmpty() ? name : u"%1 (%2)"_s.arg(name, shown.join(", "_L1));
}

QString titleOf(const Run& run) {
    return Tr::tr("#%1 %2").arg(QString::number(numberOf(run.id)), labelOf(run));
}

QString leakWarning(const Run& run, DatasetId dataset) {
    const int leaked = run.leakedItems(dataset);
    return leaked > 0 ? Tr::tr("It has met %Ln item(s) of this dataset in training.", nullptr, leaked)
                      : QString();
}

QString testAccuracyText(const Run& run) {
    const auto accuracy = run.testAccuracy();
    const QString mark = run.leakedItems(run.spec.test) > 0 ? Tr::tr(" ⚠ leak") : QString();
    return accuracy ? accuracyWithCount(*accuracy) + mark : u"–"_s;
}

QString unansweredMark(const Run& run) {
    const auto found = std::ranges::find_if(run.evaluations, &Evaluation::unanswered);
    return found == run.evaluations.end()
               ? QString()
               : u" · "_s + unansweredText(found->unanswered, found->unansweredAreWrong);
}

QString plotUseText(const PlotSwap& swap, const QString& dataset, bool heldOut) {
    constexpr double negligibleShare = 0.05;
    constexpr int leastItems = 60; // With fewer, even no change leaves room for a share above that.
    const QString where = (heldOut ? Tr::tr("on %1 held-out items of “%2”") : Tr::tr("on %1 items of “%2”"))
                              .arg(countText(swap.items), dataset);
    if (swap.usesPlot) {
        return Tr::tr(
                   "This run uses the plot: with another story’s plot, its accuracy %1 falls from %2 to %3.")
            .arg(where, percentText(swap.intact), percentText(swap.swapped));
    }
    if (swap.items >= leastItems && swap.changed < negligibleShare * swap.items) {
        return Tr::tr("The plot is unused: another story’s plot changes %1 of this run’s answers %2.")
            .arg(countText(swap.changed), where);
    }
    return Tr::tr("The plot is not shown to help: another story’s plot changes %1 of this run’s answers %2, "
                  "and its accuracy goes from %3 to %4, which is no reliable fall.")
               .arg(countText(swap.changed), where, percentText(swap.intact), percentText(swap.swapped)) +
           (heldOut && swap.intact > swap.swapped
                ? u' ' + Tr::tr("Items that chose a run’s epochs must show a larger fall than others.")
                : QString());
}

QString plotUseText(const Run& run, const Overview& overview) {
    if (run.kind == RunKind::Imported || run.kind == RunKind::Clustering || run.active() ||
        !run.accuracyOn(run.spec.train)) {
        return {};
    }
    if (!traitsOf(run.spec).readsPlot) {
        return Tr::tr("The plot is unused: this run is given only the endings.");
    }
    if (traitsOf(run.spec).variant == otherPlotVariant) {
        return Tr::tr("This run is a control: it is given other stories’ plots.");
    }
    return run.plotSwap ? plotUseText(*run.plotSwap, overview.datasetName(run.spec.train),
                                      run.kind == RunKind::Trained)
                        : Tr::tr("Whether this run uses the plot has not been checked.");
}

QString statusName(RunStatus status) {
    return QStringList{Tr::tr("Queued"),      Tr::tr("Running"),  Tr::tr("Finished"),  Tr::tr("Stopped"),
                       Tr::tr("Interrupted"), Tr::tr("Diverged"), Tr::tr("Collapsed"), Tr::tr("Failed")}
        .at(static_cast<int>(status));
}

QString statusText(const Run& run) {
    if (run.otherMachine.isEmpty()) {
        return statusName(run.status);
    }
    const SlurmJob job = run.job.value_or(SlurmJob());
    if (job.cancelling) {
        return Tr::tr("To be cancelled on %1").arg(run.otherMachine);
    }
    const QString text = Tr::tr("%1 on %2").arg(statusName(run.status), run.otherMachine);
    if (run.job && run.status == RunStatus::Running) {
        return text + u", %1%"_s.arg(static_cast<int>(100 * job.fraction));
    }
    return job.reason.startsWith(u'(') && job.reason != "(None)"_L1 ? text + u' ' + job.reason : text;
}

} // namespace epilogue
