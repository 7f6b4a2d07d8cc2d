#include "core/ml/choice_model.h"

#include "core/ml/cpu.h"
#include "core/ml/internal/adam.h"
#include "core/ml/internal/epoch.h"
#include "core/ml/internal/integrated_gradients.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/internal/state_visits.h"
#include "core/ml/internal/transformer_network.h"

#include <ATen/core/grad_mode.h>

#include <array>
#include <cmath>
#include <numeric>

namespace epilogue::ml {
namespace {

constexpr const char* scorerName = "scorer.weight";

bool isTrained(const std::string& name) {
    return name.ends_with(".weight") || name.ends_with(".bias");
}

/// With a scorer of zeros, so that its change is its value.
Tensors startingPoint(const TransformerShape& shape, const WeightSource& pretrained) {
    Tensors tensors = readTransformer(shape, pretrained);
    tensors[scorerName] = at::zeros({shape.hiddenSize});
    return tensors;
}

} // namespace

struct ChoiceModel::State {
    State(const TransformerShape& shape, Tensors loaded, const Compute& compute, Use use)
        : tensors(movedTo(compute.device, std::move(loaded))), network(shape, tensors, compute, use),
          scorer(tensors.at(scorerName)) {
        if (use != Use::Trained) {
            tensors.clear();
        }
    }

    [[nodiscard]] at::Tensor score(std::span<const TokenSequence> texts, const Pass& pass) const {
        return score(TokenBatch(network.shape(), texts), pass);
    }

    [[nodiscard]] at::Tensor score(const TokenBatch& batch, const Pass& pass) const {
        return pass.dropout(meanOfLastPart(network.states(batch, pass), batch, network.compute())).mv(scorer);
    }

    [[nodiscard]] std::int64_t firstTextLength(const TokenSequence& pair) const {
        return std::max(pair.secondStart - 1 - network.shape().dividers(), 0);
    }

    /// The sum of the leads, with the first text's word vectors scaled by each row of `factors` in turn.
    [[nodiscard]] at::Tensor scaledLeads(const std::array<TokenSequence, 2>& pairs,
                                         const at::Tensor& factors) const {
        TokenBatch batch(network.shape(), std::span<const TokenSequence>());
        Indices factorOfRow; // 0 leaves a word as it is, and the factors count from 1.
        for (std::int64_t step = 0; step < factors.size(0); ++step) {
            batch.addTexts(network.shape(), pairs);
            factorOfRow.resize(batch.positions.size());
            for (std::int64_t text = 2 * step; const TokenSequence& pair : pairs) {
                const auto start = factorOfRow.begin() + batch.parts.start(batch.firstParts[text++]) + 1;
                const std::int64_t length = firstTextLength(pair);
                std::iota(start, start + length, 1 + ((step + 1) * factors.size(1)) - length);
            }
        }
        const at::Tensor scales = rowsOf(at::cat({factors.new_ones({1}), factors.flatten()}), factorOfRow);
        const at::Tensor sums = score(batch, {.wordScales = scales.unsqueeze(1)}).view({-1, 2}).sum(0);
        return sums[0] - sums[1];
    }

    Tensors tensors;
    TransformerNetwork network;
    at::Tensor scorer;
};

ChoiceModel::ChoiceModel(const TransformerShape& shape, const WeightSource& pretrained, std::uint64_t seed,
                         const Compute& compute) {
    constexpr double deviation = 0.02; // As BERT's own layers start.
    Tensors tensors = startingPoint(shape, pretrained);
    tensors[scorerName].normal_(0, deviation, generatorFor(seed, Draws::Initialisation));
    m_state = std::make_unique<State>(shape, std::move(tensors), compute, Use::Trained);
}

ChoiceModel::ChoiceModel(const TransformerShape& shape, const WeightSource& pretrained,
                         const WeightSource& changes, Device device) {
    Tensors tensors = startingPoint(shape, pretrained);
    for (auto& [name, tensor] : tensors) {
        if (isTrained(name)) {
            tensor += toTensor(name, changes(name).value_or(Array()), tensor.sizes());
        }
    }
    m_state = std::make_unique<State>(shape, std::move(tensors), Compute{.device = device}, Use::Explained);
}

ChoiceModel::~ChoiceModel() = default;

std::vector<float> ChoiceModel::score(std::span<const TokenSequence> texts) const {
    const at::NoGradGuard noGradients;
    std::vector<float> scores;
    for (const auto& [first, count] : runsWithin(
             tokensInABatch, texts.size(), [&](std::size_t index) { return texts[index].ids.size(); })) {
        std::ranges::copy(toArray(m_state->score(texts.subspan(first, count), {})).values,
                          std::back_inserter(scores));
    }
    return scores;
}

Array ChoiceModel::attention(const TokenSequence& text) const {
    return m_state->network.attentionOf(text);
}

std::vector<float> ChoiceModel::leadShares(const TokenSequence& first, const TokenSequence& second, int steps,
                                           const std::function<void(double done)>& beforeWork) const {
    // A backward pass keeps every layer's states, so a deeper and wider model takes fewer steps at once.
    constexpr std::int64_t statesAtOnce = 4'000'000;
    const TransformerShape& shape = m_state->network.shape();
    const std::int64_t statesInAStep =
        (std::ssize(first.ids) + std::ssize(second.ids)) * shape.layers * shape.hiddenSize;
    double done = 0;
    return integratedGradients(std::max(m_state->firstTextLength(first), m_state->firstTextLength(second)),
                               steps, std::max<std::int64_t>(statesAtOnce / statesInAStep, 1),
                               m_state->scorer.device(), [&](const at::Tensor& factors) {
                                   beforeWork(done / steps);
                                   done += static_cast<double>(factors.size(0));
                                   return m_state->scaledLeads({first, second}, factors);
                               });
}

Weights ChoiceModel::changes(const WeightSource& pretrained) const {
    returnFreedMemory();
    Weights changes;
    for (auto& [name, before] : startingPoint(m_state->network.shape(), pretrained)) {
        if (isTrained(name)) {
            changes[name] = toArray(m_state->tensors.at(name).detach().cpu() - std::exchange(before, {}));
        }
    }
    return changes;
}

struct ChoiceTrainer::State {
    State(const ChoiceModel::State& trained, const FineTuning& chosen)
        : model(&trained), options(chosen), generator(generatorFor(options.seed, Draws::Training)),
          pass{.precision = trained.network.compute().precision,
               .dropout = Dropout::beside(generator, options.dropout, trained.scorer.device()),
               .lastPartsOnly = trained.network.compute().tuned()},
          optimiser({.decay = options.weightDecay, .decoupled = true, .largestNorm = 1}) {
        for (const auto& [name, tensor] : trained.tensors) {
            if (isTrained(name)) {
                optimiser.add(tensor, tensor.dim() > 1);
            }
        }
    }

    [[nodiscard]] at::Tensor summedLoss(std::span<const ChoiceItem> items,
                                        std::span<const std::int64_t> chosen) const {
        std::vector<TokenSequence> texts;
        Indices counts;
        for (const std::int64_t index : chosen) {
            texts.insert(texts.end(), items[index].endings.begin(), items[index].endings.end());
            counts.push_back(std::ssize(items[index].endings));
        }
        std::vector<at::Tensor> losses = model->score(texts, pass).split_with_sizes(counts);
        for (std::size_t item = 0; item < losses.size(); ++item) {
            losses[item] = -losses[item].log_softmax(0)[items[chosen[item]].answer];
        }
        return at::stack(losses).sum();
    }

    /// On the CPU, parts of equal size whose states take about half a gigabyte. They are as fast as a whole
    /// batch, since their memory is used again.
    [[nodiscard]] std::size_t tokensInAPart(std::size_t items,
                                            const std::function<std::size_t(std::size_t)>& tokensOf) const {
        constexpr std::size_t mostStates = 10'000'000;
        constexpr std::size_t fewestTokens = 768; // Below that, the products slow down.
        const TransformerShape& shape = model->network.shape();
        const std::size_t most = std::max(mostStates / shape.layers / shape.hiddenSize, fewestTokens);
        if (model->network.compute().device.gpu || most >= options.tokensAtOnce) {
            return options.tokensAtOnce;
        }
        const std::size_t parts = runsWithin(most, items, tokensOf).size();
        std::size_t least = most;
        for (constexpr std::size_t stride = 16;
             least > stride && runsWithin(least - stride, items, tokensOf).size() == parts;) {
            least -= stride;
        }
        return least;
    }

    at::Tensor step(std::span<const ChoiceItem> items, const Indices& batch, double rate,
                    const std::stop_token& stop) {
        const auto tokensOf = [&](std::size_t index) {
            const std::vector<TokenSequence>& endings = items[batch[index]].endings;
            const auto length = [](const TokenSequence& text) { return text.ids.size(); };
            return endings.size() * length(*std::ranges::max_element(endings, {}, length));
        };
        at::Tensor total = model->scorer.new_zeros({});
        for (const auto& [first, count] :
             runsWithin(tokensInAPart(batch.size(), tokensOf), batch.size(), tokensOf)) {
            const at::Tensor loss =
                summedLoss(items, std::span(batch).subspan(first, count)) / std::ssize(batch);
            if (stop.stop_requested()) {
                return {};
            }
            loss.backward();
            total += loss.detach();
        }
        optimiser.step(rate);
        return total;
    }

    const ChoiceModel::State* model;
    FineTuning options;
    at::Generator generator;
    Pass pass;
    Adam optimiser;
    std::int64_t stepsDone = 0;
};

ChoiceTrainer::ChoiceTrainer(ChoiceModel& model, const FineTuning& options)
    : m_state(std::make_unique<State>(*model.m_state, options)) {}

ChoiceTrainer::~ChoiceTrainer() = default;

void ChoiceTrainer::trainEpoch(std::span<const ChoiceItem> items, const LossSink& sink,
                               const std::stop_token& stop) {
    const FineTuning& options = m_state->options;
    const std::vector<Indices> batches =
        shuffledBatches(std::ssize(items), options.batchSize, m_state->generator);
    const auto step = [&](const Indices& batch) {
        // Batches of ever new sizes leave gaps in the heap, which would grow to half of what is in use.
        constexpr int stepsBetweenTrims = 8;
        if (m_state->stepsDone % stepsBetweenTrims == 0) {
            returnFreedMemory();
        }
        const double share =
            scheduledRate(m_state->stepsDone++, std::ssize(batches) * options.epochs, options.warmUp);
        return m_state->step(items, batch, options.learningRate * share, stop);
    };
    runEpoch(batches, step, sink, stop);
    returnFreedMemory();
}

void ChoiceTrainer::visitState(const StateVisitor& visitor) {
    m_state->optimiser.visitState(visitor);
    visitCount(m_state->stepsDone, visitor);
    visitGenerator(m_state->generator, visitor);
    visitDropout(m_state->pass.dropout, visitor);
}

double scheduledRate(std::int64_t step, std::int64_t steps, double warmUp) {
    const auto done = static_cast<double>(step);
    const auto all = static_cast<double>(steps);
    const double rising = std::floor(warmUp * all);
    return done < rising ? (done + 1) / rising : std::max(0.0, (all - done) / std::max(all - rising, 1.0));
}

} // namespace epilogue::ml
