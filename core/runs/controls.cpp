#include "core/runs/controls.h"

#include "core/base/indices.h"
#include "core/data/kinship.h"
#include "core/ml/cpu.h"
#include "core/project/datasets.h"
#include "core/project/item_search.h"
#include "core/project/predictions.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/protocol.h"
#include "core/runs/scoring.h"
#include "core/runs/trained_run.h"
#include "core/stats/random.h"
#include "core/stats/significance.h"

#include <QJsonArray>

#include <cmath>

namespace epilogue {
namespace {

constexpr QLatin1StringView analysisName("controls");

ControlResult resultFrom(Control control, const QJsonValue& json) {
    ControlResult result{.control = control,
                         .accuracy = {.credit = json["credit"_L1].toDouble(),
                                      .items = json["items"_L1].toInt(),
                                      .chanceCredit = json["chance"_L1].toDouble(),
                                      .dependence = json["dependence"_L1].toDouble(1)}};
    for (const bool gained : {false, true}) {
        for (const auto position : json[gained ? "gained"_L1 : "lost"_L1].toArray()) {
            (gained ? result.gained : result.lost).push_back(position.toInt());
        }
    }
    result.changed = json["changed"_L1].toInt(static_cast<int>(result.gained.size() + result.lost.size()));
    result.p = json["p"_L1].toDouble(mcNemar(result.gained.size(), result.lost.size()));
    return result;
}

std::vector<ControlResult> resultsFrom(const QJsonObject& json) {
    std::vector<ControlResult> results(allControls.size());
    std::ranges::transform(allControls, results.begin(),
                           [&](Control control) { return resultFrom(control, json[keyOf(control)]); });
    return results;
}

QJsonObject summarised(std::span<const Item> items, std::span<const int> positions,
                       std::span<const int> stories, std::span<const Scores> scores,
                       std::span<const Scores> intact) {
    QJsonArray lost;
    QJsonArray gained;
    AccuracyTally tally;
    SignTest changes;
    int changed = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        tally.add(scores[index], answerOf(items[index]), stories[index]);
        const auto right = [&](const Scores& own) {
            return judge(own, items[index].answer, positions[index]).choice == items[index].answer;
        };
        changed += bestEndings(scores[index]) != bestEndings(intact[index]) ? 1 : 0;
        if (right(scores[index]) != right(intact[index])) {
            (right(scores[index]) ? gained : lost).append(positions[index]);
            changes.add(1, 2, right(scores[index]), stories[index]);
        }
    }
    const Accuracy accuracy = tally.total();
    return {{u"credit"_s, accuracy.credit},
            {u"items"_s, accuracy.items},
            {u"chance"_s, accuracy.chanceCredit},
            {u"dependence"_s, accuracy.dependence},
            {u"p"_s, changes.pValue()},
            {u"changed"_s, changed},
            {u"lost"_s, lost},
            {u"gained"_s, gained}};
}

std::vector<int> scoredItemsWithAnswers(Project& project, const AnalysisSubject& subject) {
    return findItems(project, {.dataset = subject.dataset,
                               .slice = subject.slice,
                               .answer = anyAnswer,
                               .run = subject.run,
                               .outcome = Outcome::Scored});
}

QJsonObject rescored(Project& project, const AnalysisSubject& subject, std::span<const int> positions,
                     const Monitor& monitor) {
    TrainedRun trained(project, subject.run, ScoredOn::ItsOwnDevice);
    ml::useThreads(protocolOf(trained.run().spec).threadCount());
    const std::vector<Item> items = loadItems(project, subject.dataset, positions);
    std::map<int, std::vector<int>> byFold;
    std::map<Control, std::vector<Scores>> scores;
    for (int index = 0; const auto& [position, prediction] :
                        loadPredictions(project, subject.run, subject.dataset, positions)) {
        byFold[prediction.fold].push_back(index++);
        scores[Control::Intact].push_back(prediction.scores);
    }
    const std::span<const Control> spoiling = std::span(allControls).subspan(1);
    std::size_t done = 0;
    for (const auto& [fold, indices] : byFold) {
        for (const Control control : spoiling) {
            const double from = fractionOf(done, spoiling.size() * items.size());
            done += indices.size();
            scores[control].resize(items.size());
            readEach(trained.scorer(fold), selected(withPlots(control, items), indices),
                     monitor.part(from, fractionOf(done, spoiling.size() * items.size())),
                     [&](std::size_t index, const ScoredEndings& reading) {
                         scores[control][indices[index]] = scoresOf(reading);
                     });
        }
    }
    const std::vector<int> stories = kinshipOf(items, monitor.stop).stories;
    const auto lists = std::views::values(scores);
    const std::vector<int> answered = answeredByAll(std::vector(lists.begin(), lists.end()));
    if (answered.empty()) {
        throw Error(Tr::tr("No item was answered under every control, so there is nothing to compare."));
    }
    QJsonObject json;
    for (const Control control : allControls) {
        json.insert(keyOf(control),
                    summarised(selected(items, answered), selected(positions, answered),
                               selected(stories, answered), selected(scores[control], answered),
                               selected(scores[Control::Intact], answered)));
    }
    return json;
}

/// In standard deviations of the loss from a swap. Each fold kept the epoch that did best with these items'
/// own plots, and at most half the variance of that accuracy is shared with the loss.
double mostGainedByChoosingEpochs(const Run& run, DatasetId dataset) {
    return run.isOptimisticOn(dataset)
               ? expectedMaximum(protocolOf(run.spec).epochs) * std::sqrt(fractionOf(run.folds.size(), 2))
               : 0;
}

} // namespace

QString keyOf(Control control) {
    return QStringList{u"intact"_s, u"removed"_s, u"shuffled"_s, u"swapped"_s}.at(static_cast<int>(control));
}

std::vector<Item> withPlots(Control control, std::vector<Item> items) {
    Random random(1);
    if (control == Control::Swapped) {
        std::vector<int> ring = allIndices(items.size());
        random.shuffle(ring);
        for (std::size_t place = 1; place < ring.size(); ++place) {
            items[ring[place - 1]].plot.swap(items[ring[place]].plot);
        }
    }
    for (Item& item : items) {
        if (control == Control::Removed) {
            item.plot.clear();
        } else if (control == Control::Shuffled) {
            std::vector<int> order = allIndices(item.plot.size());
            while (order.size() > 1 && std::ranges::is_sorted(order)) {
                random.shuffle(order);
            }
            std::ranges::copy(selected(item.plot, order), item.plot.begin());
        }
    }
    return items;
}

std::vector<int> answeredByAll(std::span<const std::vector<Scores>> lists) {
    std::vector<int> indices = allIndices(lists.empty() ? 0 : lists.front().size());
    for (const std::vector<Scores>& scores : lists) {
        std::erase_if(indices, [&](int index) { return bestEndings(scores[index]).empty(); });
    }
    return indices;
}

ControlResult compareWithIntact(std::span<const Item> items, std::span<const int> positions,
                                std::span<const int> stories, std::span<const Scores> scores,
                                std::span<const Scores> intact) {
    return resultFrom(Control::Intact, summarised(items, positions, stories, scores, intact));
}

std::optional<std::vector<ControlResult>> storedControls(Project& project, const AnalysisSubject& subject) {
    const auto json = loadAnalysis(project, subject, analysisName);
    return json ? std::optional(resultsFrom(*json)) : std::nullopt;
}

std::vector<ControlResult> computeControls(Project& project, const AnalysisSubject& subject,
                                           const Monitor& monitor) {
    const Run run = TrainedRun(project, subject.run).run();
    if (traitsOf(run.spec).variant == otherPlotVariant) {
        throw Error(Tr::tr("This run is a control: it is given other stories’ plots."));
    }
    const std::vector<int> positions = scoredItemsWithAnswers(project, subject);
    if (positions.size() < 2 || run.active()) {
        throw Error(Tr::tr("Controls need a run that has ended, and has scored two or more of these items "
                           "that have answers."));
    }
    const QJsonObject json = rescored(project, subject, positions, monitor);
    saveAnalysis(project, subject, analysisName, json);
    if (subject.dataset == run.spec.train && !subject.slice) {
        savePlotSwap(project, run.id, plotSwapOf(resultsFrom(json), run, subject.dataset));
    }
    return resultsFrom(json);
}

void checkPlotUse(Project& project, RunId run, const Monitor& monitor) {
    const Run checked = runWithId(project, run);
    const AnalysisSubject subject{.run = run, .dataset = checked.spec.train};
    const std::vector<int> all = scoredItemsWithAnswers(project, subject);
    const std::vector<int> positions = Random(1).sample(all, traitsOf(checked.spec).large ? 400 : 2000);
    if (positions.size() < 2) {
        return;
    }
    const QJsonObject json = rescored(project, subject, positions, monitor);
    if (positions == all) {
        saveAnalysis(project, subject, analysisName, json);
    }
    savePlotSwap(project, run, plotSwapOf(resultsFrom(json), checked, subject.dataset));
}

PlotSwap plotSwapOf(std::span<const ControlResult> results, const Run& run, DatasetId dataset) {
    constexpr double normalQuantile95 = 1.645;
    const auto under = [&](Control control) -> const ControlResult& {
        return results[static_cast<int>(control)];
    };
    const ControlResult& swapped = under(Control::Swapped);
    const auto lost = static_cast<double>(swapped.lost.size());
    const auto gained = static_cast<double>(swapped.gained.size());
    const double least =
        (normalQuantile95 + mostGainedByChoosingEpochs(run, dataset)) * std::sqrt(lost + gained);
    return {.items = swapped.accuracy.items,
            .intact = under(Control::Intact).accuracy.value(),
            .swapped = swapped.accuracy.value(),
            .removed = under(Control::Removed).accuracy.value(),
            .changed = swapped.changed,
            .usesPlot = swapped.p < significanceLevel && lost - gained > least};
}

} // namespace epilogue
