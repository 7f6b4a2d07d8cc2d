#include "core/ml/internal/fused_pooling.h"

#include "core/ml/internal/rows.h"

#include <torch/csrc/autograd/custom_function.h>

#include <cmath>
#include <numeric>
#include <span>

namespace epilogue::ml {
namespace {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

void softmax(std::span<float> values) {
    const float largest = std::ranges::max(values);
    float total = 0;
    for (float& value : values) {
        value = std::exp(value - largest);
        total += value;
    }
    std::ranges::for_each(values, [total](float& value) { value /= total; });
}

struct FusedPooling : torch::autograd::Function<FusedPooling> {
    static variable_list forward(AutogradContext* context, const at::Tensor& states,
                                 const std::optional<at::Tensor>& queries, const Indices& starts,
                                 const Indices& lengths) {
        const std::int64_t size = states.size(1);
        Indices offsets(lengths.size() + 1);
        std::partial_sum(lengths.begin(), lengths.end(), offsets.begin() + 1);
        const at::Tensor vectors = at::zeros({std::ssize(starts), size});
        const at::Tensor weights = at::zeros({offsets.back()});
        const FloatRows words(states);
        const FloatRows pooled(vectors);
        const FloatRows asked(queries.value_or(vectors));
        forEachRow(std::ssize(starts), [&](std::int64_t row) {
            const std::span own(weights.data_ptr<float>() + offsets[row], lengths[row]);
            for (std::int64_t word = 0; queries && word < lengths[row]; ++word) {
                own[word] = kernels::dot(size, words[starts[row] + word], asked[row]);
            }
            softmax(own);
            for (std::int64_t word = 0; word < lengths[row]; ++word) {
                kernels::addScaled(size, pooled[row], own[word], words[starts[row] + word]);
            }
        });
        context->save_for_backward({states, queries.value_or(at::Tensor()), vectors, weights});
        context->saved_data["starts"] = starts;
        context->saved_data["lengths"] = lengths;
        context->mark_non_differentiable({weights});
        return {vectors, weights};
    }

    // On one thread, since the endings of an item add to the same plot states.
    static variable_list backward(AutogradContext* context, const variable_list& gradients) {
        const variable_list saved = context->get_saved_variables();
        const Indices starts = context->saved_data["starts"].toIntVector();
        const Indices lengths = context->saved_data["lengths"].toIntVector();
        const bool attends = saved[1].defined();
        const std::int64_t size = saved[0].size(1);
        const at::Tensor incoming = gradients[0].contiguous();
        const at::Tensor stateGradients = at::zeros_like(saved[0]);
        const at::Tensor queryGradients = at::zeros_like(incoming);
        const FloatRows words(saved[0]);
        const FloatRows asked(attends ? saved[1] : incoming);
        const FloatRows pooled(saved[2]);
        const FloatRows ofPooled(incoming);
        const FloatRows ofWords(stateGradients);
        const FloatRows ofAsked(queryGradients);
        const auto* weight = saved[3].const_data_ptr<float>();
        for (std::int64_t row = 0; row < std::ssize(starts); ++row) {
            const float mean = kernels::dot(size, ofPooled[row], pooled[row]);
            for (std::int64_t word = starts[row]; word < starts[row] + lengths[row]; ++word, ++weight) {
                kernels::addScaled(size, ofWords[word], *weight, ofPooled[row]);
                if (attends) {
                    const float ofLogit = *weight * (kernels::dot(size, ofPooled[row], words[word]) - mean);
                    kernels::addScaled(size, ofWords[word], ofLogit, asked[row]);
                    kernels::addScaled(size, ofAsked[row], ofLogit, words[word]);
                }
            }
        }
        return {stateGradients, attends ? queryGradients : at::Tensor(), {}, {}};
    }
};

} // namespace

Pooling::Attended fusedPooling(const at::Tensor& states, const std::optional<at::Tensor>& queries,
                               const Indices& starts, const Indices& lengths) {
    const variable_list outputs = FusedPooling::apply(
        states.contiguous(), queries ? std::optional(queries->contiguous()) : std::nullopt, starts, lengths);
    return {.vectors = outputs[0], .weights = outputs[1]};
}

} // namespace epilogue::ml
