#include "core/models/explanation.h"

#include "core/ml/cpu.h"
#include "core/models/scoring.h"

namespace epilogue {

Explanation explain(TrainedRun& run, const Item& item, std::optional<ItemRef> origin) {
    ml::useThreads(1);
    Explanation explanation{.item = item,
                            .fold = origin ? run.foldFor(*origin) : run.bestFold(),
                            .trainedOn = origin && run.trainedOn(*origin, item)};
    std::vector<Item> variants(item.plot.size() + 1, item);
    for (qsizetype sentence = 0; sentence < item.plot.size(); ++sentence) {
        variants[sentence + 1].plot.removeAt(sentence);
    }
    readEach(run.scorer(explanation.fold), variants, {}, [&](std::size_t index, const Reading& reading) {
        if (index == 0) {
            explanation.reading = reading;
            return;
        }
        Scores& changes = explanation.removalChanges.emplace_back(scoresOf(reading));
        for (std::size_t ending = 0; ending < changes.size(); ++ending) {
            changes[ending] -= explanation.reading[ending].score;
        }
    });
    return explanation;
}

std::vector<SentenceAttention> attentionDifference(const ScoredEnding& first, const ScoredEnding& second) {
    std::vector<SentenceAttention> difference = first.attention;
    for (std::size_t sentence = 0; sentence < difference.size(); ++sentence) {
        std::vector<WeightedToken>& tokens = difference[sentence].tokens;
        for (std::size_t token = 0; token < tokens.size(); ++token) {
            tokens[token].weight -= second.attention[sentence].tokens[token].weight;
        }
    }
    return difference;
}

} // namespace epilogue
