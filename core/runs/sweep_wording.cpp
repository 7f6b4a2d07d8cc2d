#include "core/runs/sweep_wording.h"

#include "core/runs/run_summary.h"
#include "core/stats/significance.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

bool reliablyWorse(const SweptSetting& setting) {
    return setting.p.value_or(1) < significanceLevel;
}

int finishedSettings(const SweepResults& results) {
    return static_cast<int>(std::ranges::count_if(
        results.settings, [](const SweptSetting& setting) { return setting.heldOut.has_value(); }));
}

QString standingOfBest(const SweepResults& results, const Accuracy& best) {
    const int finished = finishedSettings(results);
    const int beaten = static_cast<int>(std::ranges::count_if(results.settings, reliablyWorse));
    QStringList sentences;
    if (best.intervalAmong(finished).low <= best.chance()) {
        sentences += Tr::tr("That could be guessing.");
    }
    if (std::ranges::none_of(results.settings,
                             [](const SweptSetting& setting) { return setting.p.has_value(); })) {
        return sentences.join(u' ');
    }
    if (beaten == 0) {
        sentences += Tr::tr("No other setting is reliably worse, so its lead may be luck.");
    } else if (beaten == finished - 1) {
        sentences += Tr::tr("Every other setting is reliably worse.");
    } else {
        sentences += Tr::tr("Reliably worse: %1 of the other %2.").arg(beaten).arg(finished - 1);
    }
    return sentences.join(u' ');
}

QString testSentence(const SweepResults& results, const Overview& overview) {
    const QString dataset = overview.datasetName(results.test);
    if (!results.test) {
        return {};
    }
    if (!results.chosen) {
        return results.sweep.chosen
                   ? Tr::tr("The runs that were chosen for “%1” have been deleted.").arg(dataset)
                   : Tr::tr("No setting has been chosen for “%1” yet.").arg(dataset);
    }
    const SweptSetting& chosen = results.settings[*results.chosen];
    if (!chosen.test) {
        return results.awaitsTest()
                   ? Tr::tr("“%1” has not been scored yet.").arg(dataset)
                   : Tr::tr("“%1” has predictions, but no answers to give an accuracy.").arg(dataset);
    }
    const QString figure = accuracyInFull(chosen.test->accuracy);
    const QString leak = chosen.runs.front().leakedItems(results.test) > 0
                             ? u' ' + leakWarning(chosen.runs.front(), *results.test)
                             : QString();
    return (results.chosen == results.best
                ? Tr::tr("On “%1” it gets %2.").arg(dataset, figure)
                : Tr::tr("When the choice was made, the best was %1. On “%2” that gets %3.")
                      .arg(settingLabel(results.sweep.grid, chosen.values), dataset, figure)) +
           leak;
}

/// Why a setting has no figure: the status of its first run that has not finished.
QString obstacleOf(const SweptSetting& setting) {
    const auto unfinished =
        std::ranges::find_if(setting.runs, [](const Run& run) { return run.status != RunStatus::Finished; });
    return unfinished == setting.runs.end() ? u"–"_s : statusName(unfinished->status);
}

QString seedsCell(const SweptSetting& setting) {
    const QString count = QString::number(setting.runs.size());
    if (!setting.heldOut) {
        return Tr::tr("%1 of %2")
            .arg(QString::number(std::ranges::count(setting.runs, RunStatus::Finished, &Run::status)), count);
    }
    const Interval range = setting.heldOut->range;
    return setting.runs.size() > 1
               ? Tr::tr("%1, from %2 to %3").arg(count, pointsText(range.low), pointsText(range.high))
               : count;
}

QString standingCell(const SweptSetting& setting) {
    if (!setting.p) {
        return u"–"_s;
    }
    return reliablyWorse(setting) ? Tr::tr("worse, %1").arg(pValueClause(*setting.p))
                                  : Tr::tr("could be as good");
}

} // namespace

QString sweepTitle(const SweepResults& results) {
    QStringList keys;
    std::ranges::transform(results.sweep.grid, std::back_inserter(keys), &SweptOption::key);
    const QString model =
        results.settings.empty() ? QString() : results.settings.front().runs.front().spec.model;
    return Tr::tr("Sweep %1: %2 over %3")
        .arg(QString::number(numberOf(results.sweep.id)), model,
             keys.isEmpty() ? Tr::tr("seeds") : keys.join(", "_L1));
}

QString settingLabel(const Grid& grid, const QStringList& values) {
    QStringList parts;
    for (qsizetype option = 0; option < values.size(); ++option) {
        parts += grid.at(option).key + u'=' + values[option];
    }
    return parts.join(", "_L1);
}

QString sweepConclusion(const SweepResults& results, const Overview& overview) {
    const auto total = static_cast<int>(results.runs().size());
    QStringList sentences;
    if (results.activeRuns() > 0) {
        sentences += Tr::tr("%1 of %2 runs have ended.").arg(total - results.activeRuns()).arg(total);
    }
    const std::optional<SeedMean> best =
        results.best ? results.settings[*results.best].heldOut : std::nullopt;
    if (!results.best || !best) {
        if (sentences.isEmpty() && results.resumableRuns() > 0) {
            return Tr::tr("The sweep was cut short before any setting had finished. Resume it to go on.");
        }
        return sentences.isEmpty()
                   ? Tr::tr("No setting has an accuracy with all of its seeds, so none can be chosen.")
                   : sentences.front();
    }
    const QString label = settingLabel(results.sweep.grid, results.settings[*results.best].values);
    const QString figure = percentText(best->accuracy.value());
    const QString where =
        (results.kind == RunKind::Trained ? Tr::tr("on the held-out folds of “%1”") : Tr::tr("on “%1”"))
            .arg(overview.datasetName(results.train));
    if (label.isEmpty()) {
        sentences += Tr::tr("The mean over the seeds is %1 %2.").arg(figure, where);
    } else if (results.activeRuns() > 0) {
        sentences += Tr::tr("So far the best setting is %1, with %2 %3.").arg(label, figure, where);
    } else {
        sentences += Tr::tr("The best setting is %1, with %2 %3.").arg(label, figure, where);
    }
    if (results.activeRuns() == 0) {
        sentences += {standingOfBest(results, best->accuracy), testSentence(results, overview)};
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QStringList sweepCautions(const SweepResults& results) {
    const auto sweeps = [&](QLatin1StringView key) {
        return std::ranges::count(results.sweep.grid, key, &SweptOption::key) > 0;
    };
    const int finished = finishedSettings(results);
    QStringList cautions;
    if (const int missing = static_cast<int>(results.settings.size()) - finished;
        missing > 0 && finished > 0 && results.activeRuns() == 0) {
        cautions += Tr::tr("%n setting(s) did not finish with every seed, and took no part in the choice.",
                           nullptr, missing);
    }
    if (finished < 2) {
        return cautions;
    }
    cautions += Tr::tr("The best setting’s own figure is optimistic, since the same items chose it.");
    if (results.kind == RunKind::Trained && results.runs().size() == results.settings.size()) {
        cautions += Tr::tr("With one seed, a setting’s effect cannot be told from a seed’s luck.");
    }
    if (sweeps("epochs"_L1)) {
        cautions += Tr::tr(
            "Each fold keeps its best epoch, so more epochs look better even where they learn nothing.");
    }
    if (sweeps("folds"_L1) || sweeps("max_folds"_L1)) {
        cautions +=
            Tr::tr("The settings differ in what they hold out, so their figures are not wholly comparable.");
    }
    return cautions;
}

Table sweepTable(const SweepResults& results) {
    Table table;
    std::ranges::transform(results.sweep.grid, std::back_inserter(table.header), &SweptOption::key);
    table.header += {results.kind == RunKind::Trained ? Tr::tr("Held out") : Tr::tr("Accuracy"),
                     Tr::tr("Seeds"), Tr::tr("Against the best"), Tr::tr("Test")};
    for (int index = 0; const SweptSetting& setting : results.settings) {
        table.rows.push_back(
            setting.values +
            QStringList{
                setting.heldOut ? accuracyWithInterval(setting.heldOut->accuracy) : obstacleOf(setting),
                seedsCell(setting), results.best == index++ ? Tr::tr("★ best") : standingCell(setting),
                setting.test ? accuracyWithInterval(setting.test->accuracy) : u"–"_s});
    }
    return table;
}

} // namespace epilogue
