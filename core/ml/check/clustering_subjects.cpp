#include "core/ml/check/subject.h"
#include "core/ml/deep_clustering.h"
#include "core/ml/lstm_model.h"
#include "core/ml/neighbours.h"
#include "core/ml/skip_thoughts.h"

#include <algorithm>

namespace epilogue::ml::check {
namespace {

/// Its first epoch pretrains, and its second self-trains.
Outcome trainClusterer(int width, const Compute& compute) {
    const Array points = randomVectors(512, width, 1, 1);
    const RowSource rows{.count = 512, .read = [&](std::span<const int> chosen) {
                             Array part{.shape = {std::ssize(chosen), width}};
                             for (const std::int64_t row : chosen) {
                                 std::copy_n(points.values.begin() + (row * width), width,
                                             std::back_inserter(part.values));
                             }
                             return part;
                         }};
    // Each device draws its corruption differently.
    DeepClusterer model(
        width, {.layerSteps = 3, .stackSteps = 3, .corruption = 0, .tolerance = 0, .mostSteps = 20}, compute);
    Outcome outcome{.outputs = model.embed(points).values};
    std::ranges::copy(nearestNeighbours(rows.read(std::vector{0, 1}), points, 3, compute.device).distances,
                      std::back_inserter(outcome.outputs));
    timeEpochs(
        [&](const LossSink& sink) {
            if (outcome.losses.empty()) {
                model.pretrain(rows, [&](int /*stage*/, int /*step*/, double loss) { sink(loss); });
            } else {
                model.selfTrain(rows, model.embed(rows.read(std::vector{0, 1})), {{0, 0}, {1, 1}},
                                [&](const SelfTrainingStep& step) { sink(step.divergence); });
            }
        },
        outcome);
    outcome.reloadError =
        largestError(model.embed(points).values, DeepClusterer(model.weights()).embed(points).values);
    return outcome;
}

Outcome trainSkipThoughts(int size, const Compute& compute) {
    constexpr int vocabulary = 500;
    std::vector<SkipThoughtTrainer::Story> stories(48, SkipThoughtTrainer::Story(5));
    std::int64_t next = 0;
    for (SkipThoughtTrainer::Story& story : stories) {
        for (WordIds& sentence : story) {
            std::generate_n(std::back_inserter(sentence), 5 + (next % 9),
                            [&] { return (++next * 7) % vocabulary; });
        }
    }
    SkipThoughtTrainer trainer({.vocabulary = vocabulary, .wordSize = size / 2, .size = size}, compute);
    const auto encoded = [&](const Compute& where) {
        const Weights weights = trainer.weights();
        return SkipThoughtEncoder(weights, where).encode(weights.at("words"), stories.front()).values;
    };
    Outcome outcome{.outputs = encoded(compute)};
    timeEpochs([&](const LossSink& sink) { trainer.trainEpoch(stories, sink, {}); }, outcome);
    outcome.reloadError = largestError(encoded(compute), encoded({}));
    return outcome;
}

} // namespace

std::vector<Subject> clusteringSubjects(Size size) {
    const bool real = size == Size::Real;
    return {{.name = "deep embedded clustering", .train = std::bind_front(trainClusterer, real ? 1920 : 20)},
            {.name = "skip-thoughts", .train = std::bind_front(trainSkipThoughts, real ? 256 : 16)}};
}

} // namespace epilogue::ml::check
