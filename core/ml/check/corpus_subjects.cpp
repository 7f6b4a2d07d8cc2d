#include "core/ml/check/subject.h"
#include "core/ml/dssm.h"
#include "core/ml/ending_ranker.h"
#include "core/ml/lstm_model.h"

#include <cmath>

namespace epilogue::ml::check {
namespace {

constexpr std::int64_t storyCount = 512;

Outcome trainDssm(int size, const Compute& compute) {
    const DssmOptions options{.features = 30 * size, .hiddenSize = size};
    std::vector<TextPair> stories(storyCount);
    std::int64_t next = 0;
    for (TextPair& story : stories) {
        for (int trigram = 0; trigram < 40; ++trigram) {
            (trigram % 4 == 0 ? story.ending : story.plot).push_back((++next * 37) % options.features);
        }
    }
    Dssm model(options, compute);
    Outcome outcome{.outputs = model.cosines(stories)};
    timeEpochs([&](const LossSink& sink) { model.trainEpoch(stories, sink, {}); }, outcome);
    outcome.reloadError =
        largestError(model.cosines(stories), Dssm(options, model.weights(), {}).cosines(stories));
    return outcome;
}

Outcome trainRanker(int size, const Compute& compute) {
    // Each device draws its dropout differently.
    const RankerOptions options{.vectorSize = size, .hiddenSize = size, .dropout = 0};
    const Array vectors = randomVectors(5 * storyCount, size, 1 / std::sqrt(size), 1);
    std::vector<StoryRows> stories;
    for (std::int64_t first = 0; first < 5 * storyCount; first += 5) {
        stories.push_back({.first = first, .sentences = 4, .ending = first + 4});
    }
    EndingRanker model(options, compute);
    Outcome outcome{.outputs = model.score(vectors, stories)};
    timeEpochs([&](const LossSink& sink) { model.trainEpoch(vectors, stories, sink, {}); }, outcome);
    outcome.reloadError = largestError(model.score(vectors, stories),
                                       EndingRanker(options, model.weights(), {}).score(vectors, stories));
    return outcome;
}

} // namespace

std::vector<Subject> corpusSubjects(Size size) {
    const bool real = size == Size::Real;
    return {{.name = "DSSM", .train = std::bind_front(trainDssm, real ? 300 : 16)},
            {.name = "corpus negatives", .train = std::bind_front(trainRanker, real ? 384 : 16)}};
}

} // namespace epilogue::ml::check
