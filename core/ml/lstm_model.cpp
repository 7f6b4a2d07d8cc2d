#include "core/ml/lstm_model.h"

#include "core/ml/internal/story_network.h"

#include <torch/optim/adam.h>

#include <algorithm>
#include <cmath>

namespace epilogue::ml {
namespace {

/// Each use of a seed draws from its own stream, so that none repeats another's numbers.
enum class Stream : std::uint8_t { Vectors, Initialisation, Training };

at::Generator generatorFor(std::uint64_t seed, Stream stream) {
    constexpr std::uint64_t streams = 3;
    return at::make_generator<at::CPUGeneratorImpl>((seed * streams) + static_cast<std::uint64_t>(stream));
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
    return (margin - rowsOf(scores, right) + rowsOf(scores, wrong)).relu().dot(at::tensor(shares));
}

torch::optim::Adam makeOptimiser(const Parameters& parameters, const LstmTraining& options) {
    std::vector<at::Tensor> regularised;
    std::vector<at::Tensor> others;
    for (const auto& [name, tensor] : parameters.all()) {
        if (name != vectorsName || options.learnVectors) {
            tensor.set_requires_grad(true);
            (StoryNetwork::isScorerMatrix(name) ? regularised : others).push_back(tensor);
        }
    }
    const torch::optim::AdamOptions plain(options.learningRate);
    auto decayed = std::make_unique<torch::optim::AdamOptions>(plain);
    decayed->weight_decay(options.l2);
    torch::optim::Adam optimiser(others, plain);
    optimiser.add_param_group({regularised, std::move(decayed)});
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

LstmModel::LstmModel(const LstmArchitecture& architecture, const Weights& weights)
    : m_network(std::make_unique<StoryNetwork>(architecture, Parameters(weights))) {}

LstmModel::LstmModel(const LstmArchitecture& architecture, const Array& vectors, std::uint64_t seed)
    : m_network(std::make_unique<StoryNetwork>(
          architecture, Parameters({{vectorsName, vectors}}, generatorFor(seed, Stream::Initialisation)))) {}

LstmModel::LstmModel(LstmModel&&) noexcept = default;
LstmModel& LstmModel::operator=(LstmModel&&) noexcept = default;
LstmModel::~LstmModel() = default;

std::vector<ItemReading> LstmModel::read(std::span<const EncodedItem> items) const {
    if (items.empty()) {
        return {};
    }
    const at::NoGradGuard noGradients;
    std::vector<const EncodedItem*> batch;
    for (const EncodedItem& item : items) {
        batch.push_back(&item);
    }
    std::vector<ItemReading> readings = m_network->read(batch);
    for (std::size_t index = 0; index < items.size(); ++index) {
        tieIdenticalEndings(items[index], readings[index]);
    }
    return readings;
}

Weights LstmModel::weights() const {
    return m_network->parameters().toWeights();
}

struct LstmTrainer::State {
    const StoryNetwork* network;
    LstmTraining options;
    at::Generator generator;
    torch::optim::Adam optimiser;
};

LstmTrainer::LstmTrainer(LstmModel& model, const LstmTraining& options)
    : m_state(new State{.network = model.m_network.get(),
                        .options = options,
                        .generator = generatorFor(options.seed, Stream::Training),
                        .optimiser = makeOptimiser(model.m_network->parameters(), options)}) {}

LstmTrainer::~LstmTrainer() = default;

void LstmTrainer::trainEpoch(std::span<const EncodedItem> items, const LossSink& sink,
                             const std::stop_token& stop) {
    auto& [network, options, generator, optimiser] = *m_state;
    const at::Tensor order = at::randperm(std::ssize(items), generator, at::kLong);
    for (const at::Tensor& chosen : order.split(options.batchSize)) {
        std::vector<const EncodedItem*> batch;
        for (const std::int64_t index : std::span(chosen.const_data_ptr<std::int64_t>(), chosen.numel())) {
            batch.push_back(&items[index]);
        }
        if (stop.stop_requested()) {
            return;
        }
        const at::Tensor scores = network->score(batch, {.rate = options.dropout, .generator = generator});
        const at::Tensor loss = hingeLoss(scores, batch, options.margin);
        const auto value = loss.item<double>();
        if (!std::isfinite(value)) {
            sink(value);
            return;
        }
        if (stop.stop_requested()) {
            return;
        }
        optimiser.zero_grad();
        loss.backward();
        optimiser.step();
        sink(value);
    }
}

Array randomVectors(std::int64_t rows, std::int64_t size, double deviation, std::uint64_t seed) {
    return toArray(at::empty({rows, size}).normal_(0, deviation, generatorFor(seed, Stream::Vectors)));
}

} // namespace epilogue::ml
