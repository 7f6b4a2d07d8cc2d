#include "core/repair/forest_probe.h"

#include "core/base/indices.h"
#include "core/stats/forest.h"
#include "core/systems/finding.h"
#include "core/systems/kept_results.h"
#include "core/systems/probe_table.h"
#include "core/text/tokenizer.h"

#include <bit>

namespace epilogue {
namespace {

/// For each feature, a bit for each ending that has it. Lengths come as steps, so that a tree can cut out a
/// range.
QHash<QString, std::uint32_t> forestFeaturesOf(const Item& item) {
    constexpr double lengthStep = 1.2;
    QHash<QString, std::uint32_t> endingsWith = endingsByCue(item);
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        const QString& text = item.endings[ending];
        const QStringList tokens = tokenTexts(text);
        QStringList names{"\tfirst "_L1 + tokens.value(0), "\tlast "_L1 + tokens.value(tokens.size() - 1),
                          text.left(1).isUpper() ? u"\tcapital"_s : u"\tsmall"_s};
        for (int step = 0; std::pow(lengthStep, step) <= static_cast<double>(text.size()); ++step) {
            names += u"\tlength %1"_s.arg(step);
        }
        const auto shorter = std::ranges::count_if(
            item.endings, [&](const QString& other) { return other.size() < text.size(); });
        names += u"\trank %1"_s.arg(shorter);
        std::ranges::for_each(names, [&](const QString& name) { endingsWith[name] |= 1U << ending; });
    }
    endingsWith.removeIf(
        [&](const auto& feature) { return std::popcount(feature.value()) == item.endings.size(); });
    return endingsWith;
}

struct ForestFlags {
    std::vector<std::vector<std::vector<int>>> byEnding; ///< By item, and then by ending.
    int count = 0;
};

ForestFlags forestFlagsOf(std::span<const Item> items, const std::stop_token& stop) {
    QHash<QString, int> numbers;
    std::vector<std::vector<std::vector<int>>> flags;
    for (const Item& item : items) {
        throwIfStopped(stop);
        const QHash<QString, std::uint32_t> features = forestFeaturesOf(item);
        QStringList names = features.keys();
        names.sort(); // A hash's order differs from one start to the next.
        auto& own = flags.emplace_back(item.endings.size());
        for (const QString& name : names) {
            const int number = *numbers.tryEmplace(name, static_cast<int>(numbers.size())).iterator;
            for (std::uint32_t endings = features[name]; endings != 0; endings &= endings - 1) {
                own[std::countr_zero(endings)].push_back(number);
            }
        }
        std::ranges::for_each(own, std::ranges::sort);
    }
    return {.byEnding = std::move(flags), .count = static_cast<int>(numbers.size())};
}

std::vector<std::vector<ForestRow>> forestRowsOf(std::span<const TrainingItem> training,
                                                 const ForestFlags& flags) {
    std::vector<std::vector<ForestRow>> groups;
    for (const auto& [index, endings, answer] : training) {
        std::vector<ForestRow>& group = groups.emplace_back();
        for (const int ending : endings) {
            group.push_back({.flags = flags.byEnding[index][ending],
                             .target = (ending == endings[answer] ? 1.0F : 0.0F) -
                                       (1.0F / static_cast<float>(endings.size()))});
        }
    }
    return groups;
}

/// Adds up several splits, since on a few hundred items the luck of one is worth several points.
std::vector<Scores> crossValidateForest(const LabelledItems& labelled, const Monitor& monitor) {
    constexpr int splits = 4;
    const ForestFlags flags = forestFlagsOf(labelled.items, monitor.stop);
    std::vector<Scores> scores(labelled.items.size());
    for (int round = 0; round < splits * probeFolds; ++round) {
        monitor.report(fractionOf(round, splits * probeFolds), Tr::tr("Growing the forest"));
        const Folds folds =
            splitIntoFolds(labelled.kinship, allIndices(scores.size()), probeFolds, 1 + (round / probeFolds));
        const int fold = round % probeFolds;
        const Forest forest(forestRowsOf(trainingItems(labelled.items, labelled.kinship, folds, fold), flags),
                            flags.count, round + 1, monitor.stop);
        for (const int index : folds[fold]) {
            scores[index].resize(flags.byEnding[index].size());
            std::ranges::transform(
                flags.byEnding[index], scores[index], scores[index].begin(),
                [&](const std::vector<int>& own, double sum) { return sum + forest.predict(own); });
        }
    }
    return scores;
}

} // namespace

System forestProbeFor(Project& project, const LabelledItems& labelled, const Monitor& monitor) {
    System system{.kind = System::Kind::Probe, .key = u"forest"_s, .name = Tr::tr("Forest probe")};
    const Folds folds = splitIntoFolds(labelled.kinship, allIndices(labelled.items.size()), probeFolds, 1);
    if (folds.empty() || labelled.lackTexts()) {
        return system;
    }
    const auto read = [&](const QJsonObject& json) {
        const std::vector<Scores> scores = unpackedByEnding<double>(json["scores"_L1], labelled.items);
        if (!scores.empty()) {
            system.setScores(labelled, scores);
        }
        return !scores.empty();
    };
    readOrCompute(project, labelled, u"forest"_s, read, [&] {
        return QJsonObject{{u"scores"_s, packedByEnding(crossValidateForest(labelled, monitor))}};
    });
    system.adjustedP = correctedP(system.result, 2, crossValidationInflation);
    return system;
}

} // namespace epilogue
