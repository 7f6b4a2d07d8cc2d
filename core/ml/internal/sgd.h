// Stochastic gradient descent with momentum.
#pragma once

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace epilogue::ml {

struct SgdOptions {
    double momentum = 0;
    double decay = 0;        ///< On matrices.
    double largestValue = 0; ///< Of a gradient. 0 leaves them.
};

class Sgd {
public:
    /// Turns the parameters' gradients on.
    Sgd(const std::vector<at::Tensor>& parameters, const SgdOptions& options) : m_options(options) {
        for (const at::Tensor& parameter : parameters) {
            m_entries.emplace_back(parameter.set_requires_grad(true), at::zeros_like(parameter));
        }
    }

    /// Applies the gradients, and frees them.
    void step(double learningRate) {
        const at::NoGradGuard noGradients;
        for (const auto& [parameter, velocity] : m_entries) {
            const at::Tensor gradient = std::exchange(parameter.mutable_grad(), {});
            if (m_options.decay > 0 && parameter.dim() > 1) {
                gradient.add_(parameter, m_options.decay);
            }
            if (m_options.largestValue > 0) {
                gradient.clamp_(-m_options.largestValue, m_options.largestValue);
            }
            at::Tensor renewed = velocity;
            parameter.sub_(at::add_out(renewed, gradient, velocity, m_options.momentum), learningRate);
        }
    }

private:
    SgdOptions m_options;
    std::vector<std::pair<at::Tensor, at::Tensor>> m_entries;
};

} // namespace epilogue::ml
