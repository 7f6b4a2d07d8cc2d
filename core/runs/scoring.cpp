#include "core/runs/scoring.h"

#include <algorithm>

namespace epilogue {

Scores scoresOf(const ScoredEndings& reading) {
    Scores scores(reading.size());
    std::ranges::transform(reading, scores.begin(), &ScoredEnding::score);
    return scores;
}

void readEach(const Scorer& scorer, std::span<const Item> items, const Monitor& monitor,
              const std::function<void(std::size_t, const ScoredEndings&)>& use,
              std::optional<AttentionFocus> attention) {
    for (std::size_t index = 0; index < items.size();) {
        monitor.report(fractionOf(index, items.size()), Tr::tr("Scoring"));
        const auto batch = items.subspan(index, std::min(scorer.batchSize(), items.size() - index));
        for (const ScoredEndings& reading : attention ? scorer.readWithAttention(batch, *attention)
                                                      : scorer.readUnlessStopped(batch, monitor.stop)) {
            use(index++, reading);
        }
    }
}

std::vector<Scores> scoreItems(const Scorer& scorer, std::span<const Item> items, const Monitor& monitor) {
    std::vector<Scores> scores(items.size());
    readEach(scorer, items, monitor,
             [&](std::size_t index, const ScoredEndings& reading) { scores[index] = scoresOf(reading); });
    return scores;
}

Accuracy accuracyOf(std::span<const Item> items, std::span<const Scores> scores) {
    Accuracy accuracy;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const auto answer = items[index].answer) {
            accuracy.add(scores[index], *answer);
        }
    }
    return accuracy;
}

} // namespace epilogue
