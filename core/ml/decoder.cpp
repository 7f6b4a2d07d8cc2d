#include "core/ml/decoder.h"

#include "core/ml/internal/decoder_weights.h"
#include "core/ml/internal/parameters.h"
#include "core/ml/internal/token_forest.h"

#include <ATen/Parallel.h>
#include <c10/core/InferenceMode.h>

namespace epilogue::ml {

double DecoderShape::weightCount() const {
    const double perLayer = (2.0 * (heads + keyHeads) * headSize) + (3.0 * innerSize);
    return hiddenSize * ((layers * perLayer) + (2.0 * vocabulary)); // Tied words are laid out twice.
}

struct Decoder::State : DecoderWeights {
    [[nodiscard]] at::Tensor normalised(const at::Tensor& values, const at::Tensor& weight) const {
        const at::Tensor scales = at::linalg_vector_norm(values, 2, -1, true)
                                      .square_()
                                      .div_(values.size(-1))
                                      .add_(shape.epsilon)
                                      .rsqrt_();
        return (values * scales).mul_(weight);
    }

    [[nodiscard]] at::Tensor attend(const DecoderLayer& layer, const at::Tensor& states,
                                    const at::Tensor& turns, std::span<const TokenForest::Tree> trees) const {
        const at::Tensor heads =
            layer.mix(normalised(states, layer.norm1)).view({states.size(0), -1, shape.headSize});
        const at::Tensor turning = heads.narrow(1, 0, shape.heads + shape.keyHeads);
        if (layer.headNorms.defined()) {
            turning.copy_(normalised(turning, layer.headNorms));
        }
        at::view_as_complex(turning.unflatten(2, {-1, 2})).mul_(turns);
        const at::Tensor mixed = at::empty({states.size(0), shape.heads, shape.headSize},
                                           states.options().dtype(scalarTypeOf(precision)));
        // A tree is too small to share out, so on the CPU each thread takes whole ones.
        at::parallel_for(0, std::ssize(trees), states.is_cpu() ? 1 : std::ssize(trees),
                         [&](std::int64_t from, std::int64_t to) {
                             const c10::InferenceMode noRecords;
                             for (const auto& [first, hidden] : trees.subspan(from, to - from)) {
                                 const std::vector<at::Tensor> parts =
                                     heads.narrow(0, first, hidden.size(0))
                                         .transpose(0, 1)
                                         .unsqueeze(0)
                                         .split_with_sizes({shape.heads, shape.keyHeads, shape.keyHeads}, 1);
                                 mixed.narrow(0, first, hidden.size(0))
                                     .copy_(at::scaled_dot_product_attention(parts[0], parts[1], parts[2],
                                                                             hidden, 0, false, std::nullopt,
                                                                             true)[0]
                                                .transpose(0, 1));
                             }
                         });
        return mixed.flatten(1);
    }

    [[nodiscard]] at::Tensor predictorStates(TokenForest& forest) const {
        const at::Device device = words.device();
        std::ranges::for_each(forest.trees,
                              [&](TokenForest::Tree& tree) { tree.hidden = sendTo(device, tree.hidden); });
        const at::Tensor angles = toTensor(forest.positions, device).view({-1, 1, 1}) * frequencies;
        const at::Tensor turns = at::complex(angles.cos(), angles.sin());
        at::Tensor states = rowsOf(words, forest.ids).to(at::kFloat);
        for (const DecoderLayer& layer : layers) {
            at::Tensor mixed = attend(layer, states, turns, forest.trees);
            if (&layer == &layers.back()) { // No later layer attends to the other rows.
                states = rowsOf(states, forest.predictors);
                mixed = rowsOf(mixed, forest.predictors);
            }
            states += layer.merge(mixed);
            const at::Tensor input = normalised(states, layer.norm2).to(scalarTypeOf(precision));
            at::Tensor active = layer.gate(input);
            states += layer.narrow(at::silu_(active).mul_(layer.widen(input)));
        }
        return normalised(states, lastNorm);
    }

    [[nodiscard]] at::Tensor logLikelihoods(TokenForest& forest) const {
        constexpr std::int64_t rowsAtOnce = 128; // Each has a value for every token of the vocabulary.
        const at::Tensor states = predictorStates(forest);
        const at::Tensor rows = toTensor(forest.predictedFrom, states.device());
        const at::Tensor targets = toTensor(forest.targets, states.device());
        const at::Tensor owners = toTensor(forest.owners, states.device());
        const at::Tensor sums = states.new_zeros({forest.endings});
        for (std::int64_t first = 0; first < states.size(0); first += rowsAtOnce) {
            const at::Tensor here = (rows >= first) & (rows < first + rowsAtOnce);
            const at::Tensor logs = toWords(states.slice(0, first, first + rowsAtOnce)).log_softmax(1);
            sums.index_add_(0, owners.index({here}),
                            logs.index({rows.index({here}) - first, targets.index({here})}));
        }
        return sums;
    }

    DecoderShape shape;
    Precision precision;
};

Decoder::Decoder(const DecoderShape& shape, const StoredWeightSource& source, const Compute& compute)
    : m_state(new State{readDecoder(shape, source, compute), shape, compute.precision}) {}

Decoder::~Decoder() = default;

std::vector<float> Decoder::logLikelihoods(std::span<const Continuations> stories) const {
    constexpr std::size_t rowsAtOnce = 768;
    const c10::InferenceMode noRecords;
    std::vector<float> all;
    TokenForest forest;
    for (const Continuations& story : stories) {
        forest.add(story, m_state->shape.vocabulary);
        if (forest.ids.size() >= rowsAtOnce || &story == &stories.back()) {
            // A few odd rows would cost a pass over all weights of their own.
            if (const std::size_t missing = (16 - (forest.ids.size() % 16)) % 16; missing > 0) {
                forest.add({.context = WordIds(missing)}, m_state->shape.vocabulary);
            }
            std::ranges::copy(toArray(m_state->logLikelihoods(forest)).values, std::back_inserter(all));
            forest = {};
        }
    }
    return all;
}

} // namespace epilogue::ml
