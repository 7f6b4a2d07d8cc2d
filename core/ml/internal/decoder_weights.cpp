#include "core/ml/internal/decoder_weights.h"

namespace epilogue::ml {
namespace {

/// Views of a source's own memory, which whoever keeps them must copy.
class StoredTensors {
public:
    StoredTensors(const StoredWeightSource& source, const Compute& compute)
        : m_source(source), m_compute(compute) {}

    /// Undefined if there is none.
    [[nodiscard]] at::Tensor optional(const std::string& name, at::IntArrayRef shape) const {
        std::optional<StoredWeight> weight = m_source("model." + name);
        weight = weight ? weight : m_source(name);
        if (!weight) {
            return {};
        }
        if (weight->shape != shape) {
            throw std::invalid_argument("the weight '" + name + "' has another shape");
        }
        const auto type = std::array{at::kFloat, at::kHalf, at::kBFloat16}.at(static_cast<int>(weight->type));
        return at::from_blob(const_cast<void*>(weight->values), shape,
                             type); // NOLINT(cppcoreguidelines-pro-type-const-cast): only read.
    }

    [[nodiscard]] at::Tensor required(const std::string& name, at::IntArrayRef shape) const {
        const at::Tensor tensor = optional(name, shape);
        return tensor.defined() ? tensor
                                : throw std::invalid_argument("the weight '" + name + "' is missing");
    }

    [[nodiscard]] at::Tensor kept(const at::Tensor& stored, at::ScalarType type = at::kFloat) const {
        return stored.defined() ? stored.to(torchDevice(m_compute.device), type, false, true) : stored;
    }

    [[nodiscard]] Dense dense(const at::Tensor& weight, const at::Tensor& bias = {}) const {
        return {kept(weight, scalarTypeOf(m_compute.precision)), kept(bias), m_compute, Use::Frozen};
    }

    [[nodiscard]] Dense dense(const std::string& name, std::int64_t outputs, std::int64_t inputs) const {
        return dense(required(name + ".weight", {outputs, inputs}), optional(name + ".bias", {outputs}));
    }

private:
    const StoredWeightSource& m_source;
    Compute m_compute;
};

/// Checkpoints turn a head's first half with its second. With the two interleaved, rotation is one complex
/// product, and a query's product with a key stays the same.
at::Tensor interleaved(const at::Tensor& rows, std::int64_t headSize) {
    return rows.defined() ? rows.reshape({rows.size(0) / headSize, 2, headSize / 2, -1})
                                .transpose(1, 2)
                                .reshape(rows.sizes())
                          : rows;
}

DecoderLayer readLayer(const DecoderShape& shape, const StoredTensors& stored, const std::string& layer) {
    const std::int64_t size = shape.hiddenSize;
    const std::int64_t headSize = shape.headSize;
    const std::string attention = layer + "self_attn.";
    std::vector<at::Tensor> weights;
    std::vector<at::Tensor> biases;
    std::vector<at::Tensor> norms;
    for (const std::string part : {"q", "k", "v"}) {
        const std::int64_t heads = part == "q" ? shape.heads : shape.keyHeads;
        const auto ordered = [&](const at::Tensor& rows) {
            return part == "v" ? rows : interleaved(rows, headSize);
        };
        weights.push_back(
            ordered(stored.required(attention + part + "_proj.weight", {heads * headSize, size})));
        if (const at::Tensor bias = stored.optional(attention + part + "_proj.bias", {heads * headSize});
            bias.defined()) {
            biases.push_back(ordered(bias));
        }
        if (const at::Tensor norm = stored.optional(attention + part + "_norm.weight", {headSize});
            norm.defined()) {
            norms.push_back(ordered(norm).expand({heads, headSize}));
        }
    }
    if (biases.size() % 3 != 0 || norms.size() % 2 != 0) {
        throw std::invalid_argument("only some of the biases or norms of '" + attention + "' are there");
    }
    return {.mix = stored.dense(at::cat(weights), biases.empty() ? at::Tensor() : at::cat(biases)),
            .merge = stored.dense(attention + "o_proj", size, shape.heads * headSize),
            .gate = stored.dense(layer + "mlp.gate_proj", shape.innerSize, size),
            .widen = stored.dense(layer + "mlp.up_proj", shape.innerSize, size),
            .narrow = stored.dense(layer + "mlp.down_proj", size, shape.innerSize),
            .norm1 = stored.kept(stored.required(layer + "input_layernorm.weight", {size})),
            .norm2 = stored.kept(stored.required(layer + "post_attention_layernorm.weight", {size})),
            .headNorms = norms.empty() ? at::Tensor() : stored.kept(at::cat(norms))};
}

} // namespace

DecoderWeights readDecoder(const DecoderShape& shape, const StoredWeightSource& source,
                           const Compute& compute) {
    const StoredTensors stored(source, compute);
    const at::Tensor words = stored.required("embed_tokens.weight", {shape.vocabulary, shape.hiddenSize});
    DecoderWeights weights{
        .words = stored.kept(words, words.scalar_type()),
        .frequencies = stored.kept(at::tensor(shape.frequencies)),
        .lastNorm = stored.kept(stored.required("norm.weight", {shape.hiddenSize})),
        .toWords = stored.dense(shape.tiesWords ? words : stored.required("lm_head.weight", words.sizes()))};
    for (int layer = 0; layer < shape.layers; ++layer) {
        weights.layers.push_back(readLayer(shape, stored, "layers." + std::to_string(layer) + '.'));
    }
    return weights;
}

} // namespace epilogue::ml
