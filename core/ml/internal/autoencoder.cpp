#include "core/ml/internal/autoencoder.h"

#include "core/ml/internal/adam.h"
#include "core/ml/internal/epoch.h"
#include "core/ml/internal/linear.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/internal/sgd.h"

#include <ATen/core/grad_mode.h>

#include <cmath>

namespace epilogue::ml {
namespace {

std::string nameOf(std::size_t layer, const char* part) {
    return "encoder." + std::to_string(layer) + part;
}

void append(std::vector<at::Tensor>& tensors, std::span<const Affine> layers) {
    for (const auto& [weight, bias] : layers) {
        tensors.insert(tensors.end(), {weight, bias});
    }
}

/// Returns what applies the gradients at a given step.
std::function<void(int)> optimiserFor(const std::vector<at::Tensor>& parameters, const DecOptions& options) {
    if (options.papersOptimiser) {
        return [sgd = Sgd(parameters, {.decay = options.l2, .largestValue = 1})](int step) mutable {
            const int decays = step / 10'000;
            sgd.step(0.2 * std::pow(0.1, decays));
        };
    }
    Adam adam({.decay = options.l2});
    for (const at::Tensor& parameter : parameters) {
        adam.add(parameter, parameter.dim() > 1);
    }
    return [adam](int /*step*/) mutable { adam.step(0.001); };
}

} // namespace

std::vector<int> BatchStream::next() {
    if (m_waiting.empty()) {
        m_waiting = shuffledBatches(m_count, m_batchSize, m_generator);
        if (m_waiting.size() > 1 && std::ssize(m_waiting.back()) < m_batchSize) {
            m_waiting.pop_back(); // A few rows would take as large a step as a full batch.
        }
    }
    std::vector<int> batch(m_waiting.back().begin(), m_waiting.back().end());
    m_waiting.pop_back();
    return batch;
}

at::Tensor readRows(const RowSource& source, std::span<const int> rows, Device device) {
    return sendTo(torchDevice(device), toTensor(source.read(rows)));
}

// Glorot's initialisation.
Autoencoder::Autoencoder(int width, const DecOptions& options, const Compute& compute) : m_compute(compute) {
    const at::Generator generator = generatorFor(options.seed, Draws::Initialisation);
    const auto make = [&](int inputs, int outputs) {
        const double bound = std::sqrt(6.0 / (inputs + outputs));
        const at::Tensor weight =
            at::empty({outputs, inputs}).uniform_(-bound, bound, generator).to(torchDevice(compute.device));
        return Affine{.weight = weight, .bias = weight.new_zeros({outputs})};
    };
    for (const int size : options.layers) {
        m_encoder.push_back(make(width, size));
        m_decoder.push_back(make(size, width));
        width = size;
    }
}

Autoencoder::Autoencoder(const Weights& weights, Device device) : m_compute{.device = device} {
    Parameters parameters(weights, torchDevice(device));
    for (std::size_t layer = 0; layer == 0 || weights.contains(nameOf(layer, ".weight")); ++layer) {
        const at::Tensor weight = parameters.givenMatrix(nameOf(layer, ".weight"));
        const std::int64_t inputs = layer == 0 ? weight.size(1) : m_encoder.back().weight.size(0);
        m_encoder.push_back(
            {.weight = parameters.declare(nameOf(layer, ".weight"), {weight.size(0), inputs}, 0),
             .bias = parameters.declare(nameOf(layer, ".bias"), {weight.size(0)}, 0)});
    }
}

at::Tensor Autoencoder::through(std::size_t layer, const at::Tensor& values, Precision precision) const {
    const at::Tensor sums =
        linear(values, m_encoder[layer].weight, m_encoder[layer].bias,
               {.device = m_compute.device, .precision = precision, .kernels = m_compute.kernels});
    return layer + 1 == m_encoder.size() ? sums : sums.relu();
}

at::Tensor Autoencoder::back(std::size_t layer, const at::Tensor& values) const {
    const at::Tensor sums = linear(values, m_decoder[layer].weight, m_decoder[layer].bias, m_compute);
    return layer == 0 ? sums : sums.relu();
}

at::Tensor Autoencoder::encode(at::Tensor values, Precision precision, std::size_t layers) const {
    for (std::size_t layer = 0; layer < std::min(layers, m_encoder.size()); ++layer) {
        values = through(layer, values, precision);
    }
    return values;
}

at::Tensor Autoencoder::lossOf(std::size_t stage, const at::Tensor& rows, const Dropout& corruption) const {
    if (stage == m_encoder.size()) {
        at::Tensor values = encode(rows, m_compute.precision);
        for (std::size_t layer = stage; layer-- > 0;) {
            values = back(layer, values);
        }
        return at::mse_loss(values, rows);
    }
    const at::Tensor source = [&] {
        const at::NoGradGuard noGradients;
        return encode(rows, m_compute.precision, stage);
    }();
    // Equations 6 to 9. The paper's dropout does not rescale what it keeps.
    const auto corrupted = [&](const at::Tensor& values) {
        return corruption(values) * (1 - corruption.rate);
    };
    return at::mse_loss(back(stage, corrupted(through(stage, corrupted(source), m_compute.precision))),
                        source);
}

void Autoencoder::pretrain(const RowSource& rows, const DecOptions& options, const at::Generator& generator,
                           const PretrainingSink& sink) {
    constexpr int stepsInAReport = 10;
    const Dropout corruption = Dropout::beside(generator, options.corruption, torchDevice(m_compute.device));
    BatchStream batches(rows.count, options.batchSize, generator);
    for (std::size_t stage = 0; stage <= m_encoder.size(); ++stage) {
        const bool whole = stage == m_encoder.size();
        std::vector<at::Tensor> parameters;
        append(parameters, whole ? std::span(m_encoder) : std::span(m_encoder).subspan(stage, 1));
        append(parameters, whole ? std::span(m_decoder) : std::span(m_decoder).subspan(stage, 1));
        const std::function<void(int)> optimise = optimiserFor(parameters, options);
        const int steps = whole ? options.stackSteps : options.layerSteps;
        std::vector<at::Tensor> losses;
        for (int step = 0; step < steps; ++step) {
            const at::Tensor loss =
                lossOf(stage, readRows(rows, batches.next(), m_compute.device), corruption);
            loss.backward();
            optimise(step);
            losses.push_back(loss.detach());
            if (std::ssize(losses) == stepsInAReport || step + 1 == steps) {
                sink(static_cast<int>(stage), step + 1,
                     at::stack(std::exchange(losses, {})).mean().item<double>());
            }
        }
    }
    m_decoder.clear();
}

std::vector<at::Tensor> Autoencoder::encoderTensors() const {
    std::vector<at::Tensor> tensors;
    append(tensors, m_encoder);
    return tensors;
}

Weights Autoencoder::encoderWeights() const {
    Weights weights;
    for (std::size_t layer = 0; layer < m_encoder.size(); ++layer) {
        weights[nameOf(layer, ".weight")] = toArray(m_encoder[layer].weight);
        weights[nameOf(layer, ".bias")] = toArray(m_encoder[layer].bias);
    }
    return weights;
}

} // namespace epilogue::ml
