#include "core/ml/internal/transformer_network.h"

#include "core/ml/internal/blocks.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/internal/pooling.h"

#include <ATen/core/grad_mode.h>

#include <cmath>
#include <numeric>

namespace epilogue::ml {
namespace {

Indices rowsOfLastParts(const TokenBatch& batch) {
    Indices rows;
    for (const std::int64_t part : batch.lastParts) {
        for (std::int64_t row = batch.parts.start(part); row < batch.parts.end(part); ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

TransformerNetwork::TransformerNetwork(const TransformerShape& shape, const Tensors& tensors,
                                       const Compute& compute, Use use)
    : m_shape(shape), m_compute(compute), m_words(tensors.at("words")) {
    const auto ifPresent = [&](const std::string& name) {
        return tensors.contains(name) ? tensors.at(name) : at::Tensor();
    };
    const auto norm = [&](const std::string& name) {
        return Norm{.weight = ifPresent(name + ".weight"), .bias = ifPresent(name + ".bias")};
    };
    const auto dense = [&](const std::string& name) {
        return Dense(tensors.at(name + ".weight"), ifPresent(name + ".bias"), compute, use);
    };
    m_positions = ifPresent("positions");
    m_types = ifPresent("types");
    m_inputNorm = shape.causal() ? Norm() : norm("norm");
    m_outputNorm = norm(shape.causal() ? "norm" : "lastNorm");
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string name = std::to_string(layer) + '.';
        m_layers.push_back(
            {.mix = dense(name + "mix"),
             .merge = dense(name + "merge"),
             .widen = dense(name + "widen"),
             .narrow = dense(name + "narrow"),
             .norm1 = norm(name + "norm1"),
             .norm2 = norm(name + "norm2"),
             .rotary = shape.rotary.empty() ? std::nullopt : std::optional(shape.rotary.at(layer))});
    }
}

at::Tensor TransformerNetwork::normalised(const at::Tensor& values, const Norm& norm) const {
    return norm.weight.defined()
               ? at::layer_norm(values, {m_shape.hiddenSize}, norm.weight, norm.bias, m_shape.epsilon)
               : values;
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
    at::Tensor visible = padding.visible;
    if (layer.rotary) {
        const Rotation rotate(padding.positions, headSize, layer.rotary->base);
        parts[0] = rotate(parts[0]);
        parts[1] = rotate(parts[1]);
        if (layer.rotary->reach > 0) {
            const at::Tensor ofKeys = padding.positions.view({-1, 1, 1, padding.length});
            visible = visible & ((ofKeys - ofKeys.transpose(2, 3)).abs() <= layer.rotary->reach);
        }
    }
    at::Tensor mixed;
    if (pass.attention != nullptr || m_compute.kernels == Kernels::Reference) {
        const at::Tensor logits = parts[0].matmul(parts[1].transpose(2, 3)) / std::sqrt(headSize);
        const at::Tensor weights = logits.masked_fill(~visible, -INFINITY).softmax(-1);
        if (pass.attention != nullptr) {
            pass.attention->push_back(weights);
        }
        mixed = weights.matmul(parts[2]);
    } else {
        mixed = at::scaled_dot_product_attention(parts[0], parts[1], parts[2], visible);
    }
    return mixed.transpose(1, 2).reshape({-1, m_shape.hiddenSize});
}

at::Tensor TransformerNetwork::feedForward(const Layer& layer, const at::Tensor& states,
                                           const Pass& pass) const {
    const at::Tensor wide = layer.widen(states, pass.precision);
    const at::Tensor active =
        m_shape.gated ? gatedHalves(wide, m_shape.activation) : activated(wide, m_shape.activation);
    return layer.narrow(active, pass.precision);
}

at::Tensor TransformerNetwork::apply(const Layer& layer, const at::Tensor& states,
                                     const TokenBatch::Padding& padding, const Pass& pass,
                                     const at::Tensor& rows) const {
    const auto wanted = [&](const at::Tensor& all) {
        return rows.defined() ? all.index_select(0, rows) : all;
    };
    // A token gets the dropout that it would have had among all.
    const auto dropped = [&](const at::Tensor& values) {
        return rows.defined() ? values * wanted(pass.dropout(at::ones_like(states))) : pass.dropout(values);
    };
    const bool first = m_shape.normalisesFirst();
    const at::Tensor attended =
        attend(layer, first ? normalised(states, layer.norm1) : states, padding, pass);
    at::Tensor sum = wanted(states) +
                     dropped(layer.merge(attended.index_select(0, wanted(padding.places)), pass.precision));
    if (first) {
        sum = sum + dropped(feedForward(layer, normalised(sum, layer.norm2), pass));
    } else {
        sum = normalised(sum, layer.norm1);
        sum = normalised(sum + dropped(feedForward(layer, sum, pass)), layer.norm2);
    }
    return rows.defined() ? at::zeros_like(states).index_copy(0, rows, sum) : sum;
}

at::Tensor TransformerNetwork::states(const TokenBatch& batch, const Pass& pass) const {
    const TokenBatch::Padding padding = batch.padding(m_words.device());
    at::Tensor states = rowsOf(m_words, batch.sequences.rows());
    if (pass.wordScales.defined()) {
        states = states * pass.wordScales;
    }
    if (m_positions.defined()) {
        states += rowsOf(m_positions, batch.positions);
    }
    if (m_types.defined()) {
        states += rowsOf(m_types, batch.types);
    }
    states = pass.dropout(normalised(states, m_inputNorm));
    for (const Layer& layer : m_layers) {
        const bool spares = pass.lastPartsOnly && &layer == &m_layers.back();
        states = apply(layer, states, padding, pass,
                       spares ? toTensor(rowsOfLastParts(batch), states.device()) : at::Tensor());
    }
    return normalised(states, m_outputNorm);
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

at::Tensor meanOfLastPart(const at::Tensor& states, const TokenBatch& batch, const Compute& compute) {
    return Pooling(batch.parts, batch.lastParts, compute).mean(states);
}

} // namespace epilogue::ml
