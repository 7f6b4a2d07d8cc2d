// Integrated gradients (Sundararajan et al. 2017), on the straight path from zero vectors to the words' own.
#pragma once

#include "core/ml/internal/parameters.h"

#include <torch/csrc/autograd/autograd.h>

namespace epilogue::ml {

/// Each word's share of how a value changes along the path, by the midpoint rule in `steps` steps. `valueAt`
/// gets a row of factors for the words at each of at most `stepsAtOnce` steps, and returns the sum of those
/// steps' values.
template <class Value>
[[nodiscard]] std::vector<float> integratedGradients(std::int64_t words, int steps, std::int64_t stepsAtOnce,
                                                     at::Device device, const Value& valueAt) {
    at::Tensor shares = at::zeros({words}, device);
    const at::Tensor path = (at::arange(steps, shares.options()) + 0.5) / steps;
    for (const at::Tensor& points : words > 0 ? path.split(stepsAtOnce) : std::vector<at::Tensor>()) {
        const at::Tensor factors = points.unsqueeze(1).repeat({1, words}).set_requires_grad(true);
        shares += torch::autograd::grad({valueAt(factors)}, {factors}).front().sum(0);
    }
    return toArray(shares / steps).values;
}

} // namespace epilogue::ml
