#include "core/ml/ending_ranker.h"

#include "core/ml/internal/epoch.h"
#include "core/ml/internal/feed_forward.h"
#include "core/ml/internal/indices.h"

#include <cmath>

namespace epilogue::ml {
namespace {

/// On the CPU, without a copy. It is only read.
at::Tensor viewOf(const Array& vectors) {
    return at::from_blob(const_cast<float*>(vectors.values.data()), vectors.shape);
}

} // namespace

struct EndingRanker::State : FeedForward {
    State(const RankerOptions& chosen, const Weights& weights, const Compute& where)
        : FeedForward(weights, chosen.seed, where), options(chosen),
          dropout(Dropout::beside(generator, options.dropout, device)) {
        declareLayer("plot", 2 * std::int64_t{options.vectorSize}, options.hiddenSize);
        declareLayer("ending", options.vectorSize, options.hiddenSize);
        declareLayer("score", options.hiddenSize, 1);
    }

    /// `endings` has as many rows of the table for each story. Gives stories x endings.
    [[nodiscard]] at::Tensor score(const at::Tensor& table, std::span<const StoryRows> stories,
                                   const Indices& endings, const Dropout& noise) const {
        std::vector<at::Tensor> plots;
        for (const StoryRows& story : stories) {
            const at::Tensor plot = table.narrow(0, story.first, story.sentences);
            plots.push_back(story.sentences > 0 ? at::cat({plot.mean(0), plot[-1]})
                                                : at::zeros(2 * table.size(1)));
        }
        // Unit vectors have tiny values, and a layer's initial weights expect values of about 1.
        const double scale = std::sqrt(options.vectorSize);
        const at::Tensor context =
            apply("plot", noise(sendTo(device, at::stack(plots)) * scale)).unsqueeze(1);
        const at::Tensor own = apply("ending", noise(sendTo(device, rowsOf(table, endings)) * scale))
                                   .view({std::ssize(stories), -1, options.hiddenSize});
        // The product lets the ending be matched against the plot, which a sum learns only slowly.
        const at::Tensor hidden = (context + own + (context * own)).relu();
        return apply("score", hidden.flatten(0, 1)).view({std::ssize(stories), -1});
    }

    /// Each story's right ending, then its wrong ones.
    [[nodiscard]] Indices drawEndings(std::span<const StoryRows> batch,
                                      std::span<const StoryRows> all) const {
        const int wrong = options.ownNegatives + options.otherNegatives;
        const at::Tensor draws = at::empty({std::ssize(batch) * wrong}, at::kLong).random_(generator);
        const auto* draw = draws.const_data_ptr<std::int64_t>();
        Indices endings;
        for (const StoryRows& story : batch) {
            endings.push_back(story.ending);
            for (int index = 0; index < wrong; ++index, ++draw) {
                endings.push_back(index < options.ownNegatives ? story.first + (*draw % story.sentences)
                                                               : all[*draw % all.size()].ending);
            }
        }
        return endings;
    }

    RankerOptions options;
    Dropout dropout;
};

EndingRanker::EndingRanker(const RankerOptions& options, const Compute& compute)
    : m_state(std::make_unique<State>(options, Weights(), compute)) {
    m_state->makeTrainable();
}

EndingRanker::EndingRanker(const RankerOptions& options, const Weights& weights, Device device)
    : m_state(std::make_unique<State>(options, weights, Compute{.device = device})) {}

EndingRanker::~EndingRanker() = default;

void EndingRanker::trainEpoch(const Array& vectors, std::span<const StoryRows> stories, const LossSink& sink,
                              const std::stop_token& stop) {
    const at::Tensor table = viewOf(vectors);
    const auto step = [&](const Indices& chosen) {
        std::vector<StoryRows> batch(chosen.size());
        std::ranges::transform(chosen, batch.begin(), [&](std::int64_t index) { return stories[index]; });
        const at::Tensor scores =
            m_state->score(table, batch, m_state->drawEndings(batch, stories), m_state->dropout);
        return m_state->descend(-scores.log_softmax(1).select(1, 0).mean(), m_state->options.learningRate);
    };
    runEpoch(shuffledBatches(std::ssize(stories), m_state->options.batchSize, m_state->generator), step, sink,
             stop);
}

void EndingRanker::visitState(const StateVisitor& visitor) {
    m_state->visitState(visitor);
    visitDropout(m_state->dropout, visitor);
}

std::vector<float> EndingRanker::score(const Array& vectors, std::span<const StoryRows> stories) const {
    const at::NoGradGuard noGradients;
    Indices endings(stories.size());
    std::ranges::transform(stories, endings.begin(), &StoryRows::ending);
    return toArray(m_state->score(viewOf(vectors), stories, endings, {})).values;
}

Weights EndingRanker::weights() const {
    return m_state->parameters.toWeights();
}

} // namespace epilogue::ml
