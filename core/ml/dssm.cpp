#include "core/ml/dssm.h"

#include "core/ml/internal/epoch.h"
#include "core/ml/internal/feed_forward.h"
#include "core/ml/internal/indices.h"

#include <numeric>

namespace epilogue::ml {

struct Dssm::State : FeedForward {
    State(const DssmOptions& chosen, const Weights& weights, const Compute& where)
        : FeedForward(weights, chosen.seed, where), options(chosen) {
        for (const std::string tower : {"plot", "ending"}) {
            parameters.declare(tower + ".trigrams", {options.features, options.hiddenSize},
                               options.hiddenSize);
            declareLayer(tower + ".hidden", options.hiddenSize, options.hiddenSize);
            declareLayer(tower + ".output", options.hiddenSize, options.size);
        }
    }

    /// Rows of unit length.
    [[nodiscard]] at::Tensor encode(const std::string& tower, WordIds TextPair::* part,
                                    std::span<const TextPair> pairs, const Indices& chosen) const {
        Indices trigrams;
        Indices starts;
        for (const std::int64_t index : chosen) {
            starts.push_back(std::ssize(trigrams));
            std::ranges::copy(pairs[index].*part, std::back_inserter(trigrams));
        }
        const at::Tensor sums = std::get<0>(at::embedding_bag(
            parameters.all().at(tower + ".trigrams"), toTensor(trigrams, device), toTensor(starts, device)));
        const at::Tensor output =
            apply(tower + ".output", apply(tower + ".hidden", sums.tanh()).tanh()).tanh();
        return output / output.norm(2, 1, true).clamp_min(1e-12);
    }

    [[nodiscard]] std::pair<at::Tensor, at::Tensor> encode(std::span<const TextPair> pairs,
                                                           const Indices& chosen) const {
        return {encode("plot", &TextPair::plot, pairs, chosen),
                encode("ending", &TextPair::ending, pairs, chosen)};
    }

    DssmOptions options;
};

Dssm::Dssm(const DssmOptions& options, const Compute& compute)
    : m_state(std::make_unique<State>(options, Weights(), compute)) {
    // Towers that start alike already match a plot with an ending that shares its words.
    for (const auto& [name, tensor] : m_state->parameters.all()) {
        if (name.starts_with("plot")) {
            m_state->parameters.all().at("ending" + name.substr(name.find('.'))).copy_(tensor);
        }
    }
    m_state->makeTrainable();
}

Dssm::Dssm(const DssmOptions& options, const Weights& weights, Device device)
    : m_state(std::make_unique<State>(options, weights, Compute{.device = device})) {}

Dssm::~Dssm() = default;

void Dssm::trainEpoch(std::span<const TextPair> stories, const LossSink& sink, const std::stop_token& stop) {
    const DssmOptions& options = m_state->options;
    const auto step = [&](const Indices& batch) {
        const auto [plots, endings] = m_state->encode(stories, batch);
        const at::Tensor logits = plots.mm(endings.t()) * options.sharpness;
        return m_state->descend(-logits.log_softmax(1).diagonal().mean(), options.learningRate);
    };
    runEpoch(shuffledBatches(std::ssize(stories), options.batchSize, m_state->generator), step, sink, stop);
}

void Dssm::visitState(const StateVisitor& visitor) {
    m_state->visitState(visitor);
}

std::vector<float> Dssm::cosines(std::span<const TextPair> pairs) const {
    const at::NoGradGuard noGradients;
    Indices all(pairs.size());
    std::iota(all.begin(), all.end(), 0);
    const auto [plots, endings] = m_state->encode(pairs, all);
    return toArray((plots * endings).sum(1)).values;
}

Weights Dssm::weights() const {
    return m_state->parameters.toWeights();
}

} // namespace epilogue::ml
