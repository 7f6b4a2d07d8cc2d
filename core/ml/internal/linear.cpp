#include "core/ml/internal/linear.h"

#include <torch/csrc/autograd/custom_function.h>

namespace epilogue::ml {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

struct TunedLinear : torch::autograd::Function<TunedLinear> {
    static at::Tensor forward(AutogradContext* context, const at::Tensor& input, const at::Tensor& weight,
                              const std::optional<at::Tensor>& bias, Precision precision) {
        const at::Tensor rows = input.to(scalarTypeOf(precision)).contiguous();
        const at::Tensor rounded = weight.to(rows.scalar_type());
        context->save_for_backward({rows, rounded});
        context->saved_data["biased"] = bias.has_value();
        return RightFactor(rounded.t(), precision).product(rows, bias.value_or(at::Tensor()));
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const at::Tensor& rows = saved[0];
        const Precision precision = rows.scalar_type() == at::kFloat ? Precision::Fp32 : Precision::Bf16;
        const at::Tensor gradient = gradients[0].to(rows.scalar_type()).contiguous();
        return {context->needs_input_grad(0) ? RightFactor(saved[1], precision).product(gradient)
                                             : at::Tensor(),
                context->needs_input_grad(1) ? sumOfOuterProducts(gradient, rows) : at::Tensor(),
                context->saved_data["biased"].toBool() ? gradients[0].sum(0) : at::Tensor(),
                {}};
    }
};

} // namespace

at::Tensor linear(const at::Tensor& input, const at::Tensor& weight, const at::Tensor& bias,
                  const Compute& compute) {
    if (compute.tuned()) {
        return TunedLinear::apply(input, weight, bias.defined() ? std::optional(bias) : std::nullopt,
                                  compute.precision);
    }
    if (compute.precision == Precision::Fp32) {
        return at::linear(input, weight, bias);
    }
    const at::Tensor product = at::linear(input.to(at::kBFloat16), weight.to(at::kBFloat16)).to(at::kFloat);
    return bias.defined() ? product + bias : product;
}

Dense::Dense(const at::Tensor& weight, at::Tensor bias, const Compute& compute, Use use)
    : m_bias(std::move(bias)), m_compute(compute), m_use(use) {
    if (use != Use::Trained && compute.tuned()) {
        m_packed.emplace(weight.t(), compute.precision);
    }
    if (use != Use::Frozen || !m_packed) {
        m_weight = weight;
    }
}

at::Tensor Dense::operator()(const at::Tensor& input, Precision ifTrained) const {
    Compute compute = m_compute;
    compute.precision = m_use == Use::Trained ? ifTrained : compute.precision;
    if (m_use == Use::Trained && compute.tuned() && compute.precision == Precision::Fp32 &&
        libraryIsFasterInFp32()) {
        compute.kernels = Kernels::Library;
    }
    return m_packed && !input.requires_grad() ? m_packed->product(input, m_bias)
                                              : linear(input, m_weight, m_bias, compute);
}

} // namespace epilogue::ml
