#include "core/bias/adversarial_filter.h"

#include "core/base/indices.h"
#include "core/data/folds.h"
#include "core/project/analyses.h"
#include "core/project/item_search.h"
#include "core/runs/inheritance.h"
#include "core/systems/probe_table.h"

#include <QJsonArray>

namespace epilogue {
namespace {

constexpr QLatin1StringView analysisName("adversarial_filter");

struct Predictability {
    double credit = 0;
    double lead = 0; ///< Decides between the many items that every model gets right.

    auto operator<=>(const Predictability&) const = default;
};

/// Each split into halves gives two models, so every item is held out equally often.
std::vector<Predictability> predictabilityOf(const ProbeTable& table, const LabelledItems& labelled,
                                             std::span<const int> kept, int splits, std::uint64_t seed,
                                             const std::stop_token& stop) {
    std::vector<Predictability> means(kept.size());
    for (int split = 0; split < splits; ++split) {
        const std::vector<Scores> scores =
            table.crossValidate(splitIntoFolds(labelled.kinship, kept, 2, seed + split),
                                ProbeTable::Features::All, {.stop = stop});
        for (std::size_t place = 0; place < kept.size(); ++place) {
            const Judgement judgement = judge(scores[kept[place]], labelled.items[kept[place]].answer, 0);
            means[place].credit += judgement.credit.value_or(0) / splits;
            means[place].lead += judgement.margin.value_or(0) / splits;
        }
    }
    return means;
}

} // namespace

std::vector<int> Filtering::kept(int count) const {
    std::vector<int> items(order.end() - std::clamp<qsizetype>(count, 0, std::ssize(order)), order.end());
    std::ranges::sort(items);
    return items;
}

Filtering filterAdversarially(std::span<const Item> items, const FilterOptions& options,
                              const Monitor& monitor) {
    constexpr std::uint64_t seedsPerRound = 1000;
    const auto count = static_cast<double>(items.size());
    const auto perRound = std::max<std::size_t>(1, std::lround(options.removedShare * count));
    const LabelledItems labelled{.items = {items.begin(), items.end()},
                                 .kinship = kinshipOf(items, monitor.stop)};
    if (labelled.lackTexts()) {
        throw Error(Tr::tr("These items cannot be judged: their endings are only letters."));
    }
    const ProbeTable table(labelled, fixedScoresOf(items, monitor.part(0, 0)), {}, monitor.part(0, 0));
    std::vector<int> kept = allIndices(items.size());
    Filtering filtering;
    for (std::uint64_t seed = options.seed * seedsPerRound * seedsPerRound;; seed += seedsPerRound) {
        monitor.report(fractionOf(filtering.order.size(), count * (1 - options.leastKept)),
                       Tr::tr("%Ln item(s) left", nullptr, static_cast<int>(kept.size())));
        const Folds folds = splitIntoFolds(labelled.kinship, kept, probeFolds, seed);
        if (folds.empty()) {
            break;
        }
        const std::vector<Scores> fresh =
            table.crossValidate(folds, ProbeTable::Features::All, {.stop = monitor.stop});
        filtering.steps.push_back({.kept = static_cast<int>(kept.size()),
                                   .accuracy = performanceOf(selected(fresh, kept), selected(items, kept),
                                                             selected(labelled.kinship.stories, kept))
                                                   .overall});
        if (static_cast<double>(kept.size()) < (options.leastKept * count) + static_cast<double>(perRound)) {
            break;
        }

        const std::vector<Predictability> easiness =
            predictabilityOf(table, labelled, kept, options.partitions / 2, seed + 1, monitor.stop);
        std::vector<int> easiest = allIndices(kept.size());
        std::erase_if(easiest, [&](int index) { return easiness[index].credit < options.threshold; });
        std::ranges::stable_sort(easiest, std::greater(), [&](int index) { return easiness[index]; });
        easiest.resize(std::min(easiest.size(), perRound));
        if (easiest.empty()) {
            break;
        }
        for (const int index : easiest) {
            filtering.order.push_back(std::exchange(kept[index], -1));
        }
        std::erase(kept, -1);
    }
    if (filtering.steps.empty()) {
        throw Error(
            Tr::tr("Filtering needs at least %1 labelled items with different plots.").arg(probeFolds));
    }
    filtering.order.insert(filtering.order.end(), kept.begin(), kept.end());
    return filtering;
}

Filtering filterDataset(Project& project, DatasetId dataset, const FilterOptions& options,
                        const Monitor& monitor) {
    const std::vector<int> positions = findItems(project, {.dataset = dataset, .answer = anyAnswer});
    Filtering filtering = filterAdversarially(loadItems(project, dataset, positions), options, monitor);
    filtering.order = selected(positions, filtering.order);

    QJsonArray order;
    std::ranges::copy(filtering.order, std::back_inserter(order));
    QJsonArray steps;
    for (const auto& [kept, accuracy] : filtering.steps) {
        steps.append(QJsonArray{kept, accuracy.credit, accuracy.chanceCredit, accuracy.dependence});
    }
    saveAnalysis(project, dataset, analysisName, {{u"order"_s, order}, {u"steps"_s, steps}});
    return filtering;
}

std::optional<Filtering> storedFiltering(Project& project, DatasetId dataset) {
    const QJsonObject json = loadAnalysis(project, dataset, analysisName).value_or(QJsonObject());
    Filtering filtering;
    for (const QJsonValue position : json["order"_L1].toArray()) {
        filtering.order.push_back(position.toInt());
    }
    for (const QJsonValue step : json["steps"_L1].toArray()) {
        filtering.steps.push_back({.kept = step[0].toInt(),
                                   .accuracy = {.credit = step[1].toDouble(),
                                                .items = step[0].toInt(),
                                                .chanceCredit = step[2].toDouble(),
                                                .dependence = step[3].toDouble(1)}});
    }
    return filtering.steps.empty() ? std::nullopt : std::optional(filtering);
}

Dataset saveFiltered(Project& project, DatasetId source, const Filtering& filtering, int count,
                     const QString& name) {
    const Dataset original = datasetWithId(project, source);
    NewVersion version{.parent = source,
                       .name = name,
                       .source = Tr::tr("%1 after AFLite (%2)").arg(original.name, original.source),
                       .items = loadItems(project, source, filtering.kept(count))};
    for (const Item& item : loadItems(project, source)) {
        version.reasons[item.id] = item.answer ? Tr::tr("AFLite found it predictable from its endings.")
                                               : Tr::tr("AFLite takes only items with an answer.");
    }
    std::ranges::for_each(version.items, [&](const Item& kept) { version.reasons.remove(kept.id); });
    return addVersion(project, version);
}

} // namespace epilogue
