#include "core/ml/internal/transformer_network.h"

#include "core/ml/internal/parameters.h"
#include "core/ml/internal/pooling.h"

#include <ATen/core/grad_mode.h>

#include <cmath>
#include <numeric>

namespace epilogue::ml {

TransformerNetwork::TransformerNetwork(const TransformerShape& shape, const Tensors& tensors,
                                       const Compute& compute, Use use)
    : m_shape(shape), m_compute(compute), m_words(tensors.at("words")), m_positions(tensors.at("positions")),
      m_types(shape.tokenTypes > 0 ? tensors.at("types") : at::Tensor()) {
    const auto norm = [&](const std::string& name) {
        return Norm{.weight = tensors.at(name + ".weight"), .bias = tensors.at(name + ".bias")};
    };
    const auto dense = [&](const std::string& name) {
        return Dense(tensors.at(name + ".weight"), tensors.at(name + ".bias"), compute, use);
    };
    m_norm = norm("norm");
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string name = std::to_string(layer) + '.';
        m_layers.push_back({.mix = dense(name + "mix"),
                            .merge = dense(name + "merge"),
                            .widen = dense(name + "widen"),
                            .narrow = dense(name + "narrow"),
                            .norm1 = norm(name + "norm1"),
                            .norm2 = norm(name + "norm2")});
    }
}

at::Tensor TransformerNetwork::normalised(const at::Tensor& values, const Norm& norm) const {
    return at::layer_norm(values, {m_shape.hiddenSize}, norm.weight, norm.bias, m_shape.epsilon);
}

// The weights get no dropout, since the fused kernels would draw it from the generator that all runs share.
at::Tensor TransformerNetwork::attend(const Layer& layer, const at::Tensor& states,
                                      const TokenBatch::Padding& padding, const Pass& pass) const {
    const std::int64_t headSize = m_shape.hiddenSize / m_shape.heads;
    std::vector<at::Tensor> parts = layer.mix(states, pass.precision)
                                        .index_select(0, padding.rows)
                                        .view({-1, padding.length, 3, m_shape.heads, headSize})
                                        .unbind(2);
    std::ranges::for_each(parts, [](at::Tensor& part) { part = part.transpose(1, 2); });
    at::Tensor mixed;
    if (pass.attention != nullptr || m_compute.kernels == Kernels::Reference) {
        const at::Tensor logits = parts[0].matmul(parts[1].transpose(2, 3)) / std::sqrt(headSize);
        const at::Tensor weights = logits.masked_fill(~padding.visible, -INFINITY).softmax(-1);
        if (pass.attention != nullptr) {
            pass.attention->push_back(weights);
        }
        mixed = weights.matmul(parts[2]);
    } else {
        mixed = at::scaled_dot_product_attention(parts[0], parts[1], parts[2], padding.visible);
    }
    const at::Tensor rows = mixed.transpose(1, 2).reshape({-1, m_shape.hiddenSize});
    return pass.dropout(layer.merge(rows.index_select(0, padding.places), pass.precision));
}

at::Tensor TransformerNetwork::feedForward(const Layer& layer, const at::Tensor& states,
                                           const Pass& pass) const {
    const at::Tensor wide = layer.widen(states, pass.precision);
    const at::Tensor active = m_shape.activation == Activation::Relu
                                  ? wide.relu()
                                  : at::gelu(wide, m_shape.activation == Activation::Gelu ? "none" : "tanh");
    return pass.dropout(layer.narrow(active, pass.precision));
}

// GPT-2 normalises before each block and at the end; the others at the start and after each block.
at::Tensor TransformerNetwork::states(const TokenBatch& batch, const Pass& pass) const {
    const TokenBatch::Padding padding = batch.padding(m_words.device());
    at::Tensor states = rowsOf(m_words, batch.sequences.rows()) + rowsOf(m_positions, batch.positions);
    if (m_types.defined()) {
        states += rowsOf(m_types, batch.types);
    }
    states = pass.dropout(m_shape.causal() ? states : normalised(states, m_norm));
    for (const Layer& layer : m_layers) {
        if (m_shape.causal()) {
            states = states + attend(layer, normalised(states, layer.norm1), padding, pass);
            states = states + feedForward(layer, normalised(states, layer.norm2), pass);
        } else {
            states = normalised(states + attend(layer, states, padding, pass), layer.norm1);
            states = normalised(states + feedForward(layer, states, pass), layer.norm2);
        }
    }
    return m_shape.causal() ? normalised(states, m_norm) : states;
}

Array TransformerNetwork::attentionOf(const TokenSequence& text) const {
    const at::NoGradGuard noGradients;
    std::vector<at::Tensor> layers;
    std::ignore = states(TokenBatch(m_shape, std::span(&text, 1)), {.attention = &layers});
    return toArray(at::cat(layers).slice(2, text.secondStart).mean(2));
}

Tensors movedTo(Device device, Tensors tensors) {
    for (auto& [name, tensor] : tensors) {
        tensor = tensor.to(torchDevice(device));
    }
    return tensors;
}

at::Tensor meanOfLastPart(const at::Tensor& states, std::span<const TokenSequence> texts,
                          const Compute& compute) {
    Sequences parts;
    Indices chosen;
    for (const auto& [ids, secondStart] : texts) {
        if (secondStart > 0) {
            parts.add({ids.begin(), ids.begin() + secondStart});
        }
        chosen.push_back(parts.add({ids.begin() + secondStart, ids.end()}));
    }
    return Pooling(parts, chosen, compute).mean(states);
}

} // namespace epilogue::ml
