#include "core/ml/internal/adam.h"

#include "core/ml/internal/state_visits.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

namespace epilogue::ml {

void Adam::add(const at::Tensor& parameter, bool decays) {
    m_entries.push_back({.parameter = parameter.set_requires_grad(true),
                         .mean = at::zeros_like(parameter),
                         .variance = at::zeros_like(parameter),
                         .steps = at::zeros({}, parameter.options().requires_grad(std::nullopt)),
                         .decays = decays});
}

std::optional<at::Tensor> Adam::gradientDivisor() const {
    if (m_options.largestNorm <= 0) {
        return std::nullopt;
    }
    std::vector<at::Tensor> squares;
    for (const Entry& entry : m_entries) {
        if (entry.parameter.grad().defined()) {
            const at::Tensor values = entry.parameter.grad().flatten();
            squares.push_back(values.dot(values));
        }
    }
    return (at::stack(squares).sum().sqrt() / m_options.largestNorm).clamp_min(1);
}

void Adam::visitState(const StateVisitor& visitor) const {
    for (const Entry& entry : m_entries) {
        for (const at::Tensor& tensor : {entry.parameter, entry.mean, entry.variance, entry.steps}) {
            visitTensor(tensor, visitor);
        }
    }
}

void Adam::step(double learningRate) {
    constexpr double meanMemory = 0.9;
    constexpr double varianceMemory = 0.999;
    constexpr double epsilon = 1e-8;
    const at::NoGradGuard noGradients;
    const std::optional<at::Tensor> divisor = gradientDivisor();
    for (const bool decays : {false, true}) {
        std::vector<at::Tensor> parameters;
        std::vector<at::Tensor> gradients;
        std::vector<at::Tensor> means;
        std::vector<at::Tensor> variances;
        std::vector<at::Tensor> steps;
        for (const Entry& entry : m_entries) {
            if (entry.decays == decays && entry.parameter.grad().defined()) {
                parameters.push_back(entry.parameter);
                gradients.push_back(std::exchange(entry.parameter.mutable_grad(), {}).contiguous());
                means.push_back(entry.mean);
                variances.push_back(entry.variance);
                steps.push_back(entry.steps);
            }
        }
        if (parameters.empty()) {
            continue;
        }
        at::_foreach_add_(steps, 1);
        const double decay = decays ? m_options.decay : 0;
        if (m_options.decoupled) {
            at::_fused_adamw_(parameters, gradients, means, variances, {}, steps, learningRate, meanMemory,
                              varianceMemory, decay, epsilon, false, false, divisor);
        } else {
            at::_fused_adam_(parameters, gradients, means, variances, {}, steps, learningRate, meanMemory,
                             varianceMemory, decay, epsilon, false, false, divisor);
        }
    }
}

} // namespace epilogue::ml
