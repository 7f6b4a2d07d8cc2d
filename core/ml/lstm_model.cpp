#include "core/ml/lstm_model.h"

#include "core/ml/internal/adam.h"
#include "core/ml/internal/epoch.h"
#include "core/ml/internal/integrated_gradients.h"
#include "core/ml/internal/story_network.h"
#include "core/ml/internal/weight_average.h"

#include <ATen/core/grad_mode.h>

#include <algorithm>

namespace epilogue::ml {
namespace {

std::vector<const EncodedItem*> asBatch(std::span<const EncodedItem> items) {
    std::vector<const EncodedItem*> batch(items.size());
    std::ranges::transform(items, batch.begin(), [](const EncodedItem& item) { return &item; });
    return batch;
}

/// Section 3.3, averaged over each item's wrong endings and then over the batch.
at::Tensor hingeLoss(const at::Tensor& scores, Batch batch, double margin) {
    Indices right;
    Indices wrong;
    std::vector<float> shares;
    std::int64_t first = 0;
    for (const EncodedItem* item : batch) {
        const auto endings = std::ssize(item->endings);
        if (!item->answer || endings < 2) {
            throw std::invalid_argument("training needs an answer and two endings for every item");
        }
        for (std::int64_t ending = 0; ending < endings; ++ending) {
            if (ending != *item->answer) {
                right.push_back(first + *item->answer);
                wrong.push_back(first + ending);
                shares.push_back(1.0F / static_cast<float>((endings - 1) * std::ssize(batch)));
            }
        }
        first += endings;
    }
    return (margin - rowsOf(scores, right) + rowsOf(scores, wrong))
        .relu()
        .dot(sendTo(scores.device(), at::tensor(shares)));
}

Adam makeOptimiser(const Parameters& parameters, const LstmTraining& options) {
    Adam optimiser({.decay = options.l2});
    for (const auto& [name, tensor] : parameters.all()) {
        if (name != vectorsName || options.learnVectors) {
            optimiser.add(tensor, StoryNetwork::isScorerMatrix(name));
        }
    }
    return optimiser;
}

/// Rounding differs between rows of a matrix product, and would break a true tie by position.
void tieIdenticalEndings(const EncodedItem& item, ItemReading& reading) {
    for (std::size_t ending = 1; ending < item.endings.size(); ++ending) {
        const auto twin = std::ranges::find(item.endings, item.endings[ending]) - item.endings.begin();
        reading[ending].score = reading[twin].score;
    }
}

} // namespace

LstmModel::LstmModel(const LstmArchitecture& architecture, const Weights& weights, const Compute& compute)
    : m_network(std::make_unique<StoryNetwork>(architecture, Parameters(weights, torchDevice(compute.device)),
                                               compute)) {}

LstmModel::LstmModel(const LstmArchitecture& architecture, const Array& vectors, std::uint64_t seed,
                     const Compute& compute)
    : m_network(std::make_unique<StoryNetwork>(
          architecture,
          Parameters({{vectorsName, vectors}}, torchDevice(compute.device),
                     generatorFor(seed, Draws::Initialisation), architecture.initialisation),
          compute)) {}

LstmModel::LstmModel(LstmModel&&) noexcept = default;
LstmModel& LstmModel::operator=(LstmModel&&) noexcept = default;
LstmModel::~LstmModel() = default;

std::vector<ItemReading> LstmModel::read(std::span<const EncodedItem> items) const {
    if (items.empty()) {
        return {};
    }
    const at::NoGradGuard noGradients;
    std::vector<ItemReading> readings = m_network->read(asBatch(items));
    for (std::size_t index = 0; index < items.size(); ++index) {
        tieIdenticalEndings(items[index], readings[index]);
    }
    return readings;
}

std::vector<float> LstmModel::leadShares(const EncodedItem& item, int steps) const {
    if (item.endings.size() < 2) {
        throw std::invalid_argument("a lead needs two endings");
    }
    std::int64_t words = 0;
    for (const WordIds& sentence : item.plot) {
        words += std::ssize(sentence);
    }
    if (!m_network->readsPlot()) {
        return std::vector<float>(words);
    }
    return integratedGradients(words, steps, steps, m_network->device(), [&](const at::Tensor& factors) {
        return m_network->scaledLeads(item, factors);
    });
}

Weights LstmModel::weights() const {
    return m_network->parameters().toWeights();
}

struct LstmTrainer::State {
    State(const StoryNetwork& trained, const LstmTraining& chosen)
        : network(&trained), options(chosen), generator(generatorFor(options.seed, Draws::Training)),
          dropout(Dropout::beside(generator, options.dropout, trained.device())),
          optimiser(makeOptimiser(trained.parameters(), options)), average(options.averagedSteps) {
        for (const auto& [name, tensor] : trained.parameters().all()) {
            if (tensor.requires_grad()) {
                average.add(tensor);
            }
        }
    }

    [[nodiscard]] at::Tensor backPropagate(Batch batch) const {
        at::Tensor loss = hingeLoss(network->score(batch, dropout), batch, options.margin);
        loss.backward();
        return loss;
    }

    const StoryNetwork* network;
    LstmTraining options;
    at::Generator generator;
    Dropout dropout;
    Adam optimiser;
    WeightAverage average;
};

LstmTrainer::LstmTrainer(LstmModel& model, const LstmTraining& options)
    : m_state(std::make_unique<State>(*model.m_network, options)) {}

LstmTrainer::~LstmTrainer() = default;

void LstmTrainer::trainEpoch(std::span<const EncodedItem> items, const LossSink& sink,
                             const std::stop_token& stop) {
    const auto step = [&](const Indices& chosen) {
        std::vector<const EncodedItem*> batch(chosen.size());
        std::ranges::transform(chosen, batch.begin(), [&](std::int64_t index) { return &items[index]; });
        at::Tensor loss = m_state->backPropagate(batch);
        m_state->optimiser.step(m_state->options.learningRate);
        m_state->average.update();
        return loss;
    };
    m_state->average.exchange();
    runEpoch(shuffledBatches(std::ssize(items), m_state->options.batchSize, m_state->generator), step, sink,
             stop);
    m_state->average.exchange();
}

void LstmTrainer::visitState(const StateVisitor& visitor) {
    m_state->optimiser.visitState(visitor);
    m_state->average.visitState(visitor);
    visitGenerator(m_state->generator, visitor);
    visitDropout(m_state->dropout, visitor);
}

Weights LstmTrainer::gradients(std::span<const EncodedItem> items) {
    std::ignore = m_state->backPropagate(asBatch(items));
    return m_state->network->parameters().takeGradients();
}

Array randomVectors(std::int64_t rows, std::int64_t size, double deviation, std::uint64_t seed) {
    return toArray(at::empty({rows, size}).normal_(0, deviation, generatorFor(seed, Draws::Vectors)));
}

} // namespace epilogue::ml
