// What the small networks of affine layers share: their parameters, optimiser and generator.
#pragma once

#include "core/ml/internal/adam.h"
#include "core/ml/internal/linear.h"
#include "core/ml/internal/state_visits.h"

#include <ATen/core/grad_mode.h>

namespace epilogue::ml {

struct FeedForward {
    /// Without weights, they are drawn from the seed.
    FeedForward(const Weights& weights, std::uint64_t seed, const Compute& where)
        : compute(where), device(torchDevice(where.device)),
          parameters(weights, device,
                     weights.empty() ? std::optional(generatorFor(seed, Draws::Initialisation))
                                     : std::nullopt),
          generator(generatorFor(seed, Draws::Training)) {}

    void declareLayer(const std::string& name, std::int64_t inputs, std::int64_t outputs) {
        parameters.declare(name + ".weight", {outputs, inputs}, inputs);
        parameters.declare(name + ".bias", {outputs}, inputs);
    }

    /// Scoring is always in fp32.
    [[nodiscard]] at::Tensor apply(const std::string& layer, const at::Tensor& input) const {
        Compute chosen = compute;
        chosen.precision = at::GradMode::is_enabled() ? compute.precision : Precision::Fp32;
        return linear(input, parameters.all().at(layer + ".weight"), parameters.all().at(layer + ".bias"),
                      chosen);
    }

    void makeTrainable() {
        for (const auto& [name, tensor] : parameters.all()) {
            optimiser.add(tensor, false);
        }
    }

    at::Tensor descend(at::Tensor loss, double learningRate) {
        loss.backward();
        optimiser.step(learningRate);
        return loss;
    }

    void visitState(const StateVisitor& visitor) const {
        optimiser.visitState(visitor);
        visitGenerator(generator, visitor);
    }

    Compute compute;
    at::Device device;
    Parameters parameters;
    at::Generator generator;
    Adam optimiser{AdamOptions()};
};

} // namespace epilogue::ml
