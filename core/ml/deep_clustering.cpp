#include "core/ml/deep_clustering.h"

#include "core/ml/internal/autoencoder.h"
#include "core/ml/internal/indices.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/internal/sgd.h"

#include <ATen/core/grad_mode.h>

#include <numeric>

namespace epilogue::ml {
namespace {

constexpr const char* centresName = "centres";

/// Equation 1, with α = 1.
at::Tensor assignments(const at::Tensor& points, const at::Tensor& centres) {
    constexpr std::int64_t differencesAtOnce = 1 << 22;
    std::vector<at::Tensor> parts =
        points.split(std::max<std::int64_t>(differencesAtOnce / centres.numel(), 1));
    std::ranges::for_each(parts,
                          [&](at::Tensor& part) { part = (part.unsqueeze(1) - centres).square().sum(2); });
    const at::Tensor kernel = (at::cat(parts) + 1).reciprocal();
    return kernel / kernel.sum(1, true);
}

/// Equation 2.
at::Tensor targets(const at::Tensor& q) {
    const at::Tensor sharpened = q.detach().square() / q.detach().sum(0);
    return sharpened / sharpened.sum(1, true);
}

/// Equation 3.
at::Tensor divergence(const at::Tensor& p, const at::Tensor& q) {
    return (at::xlogy(p, p) - (p * q.log())).sum();
}

bool constant(const at::Tensor& points) {
    constexpr double rounding = 1e-4;
    return (points - points[0]).abs().max().item<double>() <=
           rounding * std::max(points.abs().max().item<double>(), 1.0);
}

} // namespace

struct DeepClusterer::State {
    [[nodiscard]] at::Tensor embed(const RowSource& rows, const std::function<void()>& between) const {
        constexpr int rowsAtOnce = 1024;
        const at::NoGradGuard noGradients;
        std::vector<at::Tensor> parts;
        for (int first = 0; first < rows.count; first += rowsAtOnce) {
            std::vector<int> chosen(std::min(rowsAtOnce, rows.count - first));
            std::iota(chosen.begin(), chosen.end(), first);
            parts.push_back(
                network.encode(readRows(rows, chosen, network.compute().device), Precision::Fp32));
            between();
        }
        return at::cat(parts);
    }

    /// Each batch gets some of the labelled rows, which are too few to be met by chance.
    void backPropagate(const RowSource& rows, std::vector<int> batch, BatchStream& labelled,
                       const std::vector<int>& labelledRows, const at::Tensor& p) const {
        for (const int index : labelledRows.empty() ? std::vector<int>() : labelled.next()) {
            batch.push_back(labelledRows[index]);
        }
        const Compute& compute = network.compute();
        const at::Tensor q =
            assignments(network.encode(readRows(rows, batch, compute.device), compute.precision), centres);
        const at::Tensor loss = divergence(rowsOf(p, {batch.begin(), batch.end()}), q) / std::ssize(batch);
        loss.backward();
    }

    Autoencoder network;
    DecOptions options;
    at::Generator generator = generatorFor(options.seed, Draws::Training);
    at::Tensor centres;
};

DeepClusterer::DeepClusterer(int width, const DecOptions& options, const Compute& compute)
    : m_state(new State{.network = Autoencoder(width, options, compute), .options = options}) {}

DeepClusterer::DeepClusterer(const Weights& weights, Device device)
    : m_state(new State{.network = Autoencoder(weights, device)}) {
    m_state->centres = Parameters(weights, at::kCPU).givenMatrix(centresName);
    if (m_state->centres.size(0) < 1 ||
        m_state->centres.size(1) != m_state->network.encoderTensors().back().size(0)) {
        throw std::invalid_argument("the centres do not fit the encoder");
    }
}

DeepClusterer::~DeepClusterer() = default;

void DeepClusterer::pretrain(const RowSource& rows, const PretrainingSink& sink) {
    m_state->network.pretrain(rows, m_state->options, m_state->generator, sink);
}

DecEnd DeepClusterer::selfTrain(const RowSource& rows, const Array& centres, const std::map<int, int>& pinned,
                                const std::function<void(const SelfTrainingStep&)>& sink) {
    constexpr int fewestStepsBetweenTargets = 20;
    constexpr int labelledInABatch = 16;
    State& state = *m_state;
    const DecOptions& options = state.options;
    state.centres = toTensor(centres).to(torchDevice(state.network.compute().device));
    std::vector<at::Tensor> parameters = state.network.encoderTensors();
    parameters.push_back(state.centres);
    Sgd optimiser(parameters, {.momentum = options.momentum});

    std::vector<int> labelledRows;
    Indices labels;
    for (const auto& [row, cluster] : pinned) {
        labelledRows.push_back(row);
        labels.push_back(cluster);
    }
    BatchStream batches(rows.count, options.batchSize, state.generator);
    BatchStream labelled(static_cast<int>(pinned.size()), labelledInABatch, state.generator);
    const int interval = std::max(rows.count / options.batchSize, fewestStepsBetweenTargets);
    at::Tensor earlier;
    for (SelfTrainingStep progress;;) {
        const at::Tensor points = state.embed(rows, [&] { sink(progress); });
        const at::Tensor q = assignments(points, state.centres.detach());
        const at::Tensor clusters = q.argmax(1);
        const at::Tensor p = targets(q);
        p.index_copy_(0, toTensor({labelledRows.begin(), labelledRows.end()}, p.device()),
                      rowsOf(at::eye(p.size(1), p.options()), labels));
        const double changed =
            earlier.defined() ? (clusters != earlier).to(at::kDouble).mean().item<double>() : 1;
        progress.divergence = divergence(p, q).item<double>() / rows.count;
        sink({.step = progress.step, .divergence = progress.divergence, .changed = changed});
        // Before the stopping rule, which a collapse would meet at once.
        if (constant(points)) {
            return DecEnd::ConstantEmbedding;
        }
        if (at::bincount(clusters, {}, q.size(1)).min().item<std::int64_t>() == 0) {
            return DecEnd::EmptyCluster;
        }
        // A pass that was cut short changes little, whether or not anything has settled.
        if (changed < options.tolerance && progress.step % interval == 0) {
            return DecEnd::Converged;
        }
        if (progress.step >= options.mostSteps) {
            return DecEnd::OutOfSteps;
        }
        earlier = clusters;
        for (const int end = std::min(progress.step + interval, options.mostSteps); progress.step < end;
             ++progress.step) {
            state.backPropagate(rows, batches.next(), labelled, labelledRows, p);
            optimiser.step(options.learningRate);
            sink(progress);
        }
    }
}

Array DeepClusterer::embed(const Array& rows) const {
    const at::NoGradGuard noGradients;
    const Autoencoder& network = m_state->network;
    const at::Tensor input = toTensor("the story vectors", rows, {rows.shape.at(0), network.width()});
    return toArray(network.encode(sendTo(torchDevice(network.compute().device), input), Precision::Fp32));
}

Array DeepClusterer::embed(const RowSource& rows, const std::function<void()>& between) const {
    return toArray(m_state->embed(rows, between));
}

Array DeepClusterer::centres() const {
    return toArray(m_state->centres);
}

Weights DeepClusterer::weights() const {
    Weights weights = m_state->network.encoderWeights();
    weights[centresName] = centres();
    return weights;
}

Array softAssignments(const Array& points, const Array& centres) {
    return toArray(assignments(toTensor(points), toTensor(centres)));
}

DecTerms decTerms(const Array& points, const Array& centres) {
    const at::Tensor z = toTensor(points).set_requires_grad(true);
    const at::Tensor mu = toTensor(centres).set_requires_grad(true);
    const at::Tensor q = assignments(z, mu);
    const at::Tensor p = targets(q);
    const at::Tensor loss = divergence(p, q);
    loss.backward();
    return {.q = toArray(q),
            .p = toArray(p),
            .divergence = loss.item<double>(),
            .pointGradients = toArray(z.grad()),
            .centreGradients = toArray(mu.grad())};
}

} // namespace epilogue::ml
