#include "core/ml/internal/transformer_weights.h"

#include "core/ml/internal/parameters.h"

#include <array>

namespace epilogue::ml {
namespace {

struct Names {
    const char* prefix; ///< Present only where the checkpoint has a head too.
    const char* words;
    const char* positions;
    const char* norm;
    const char* layer;
    std::vector<const char*> mix;
    std::array<const char*, 5> rest; ///< merge, widen, narrow, norm1, norm2
    std::array<const char*, 2> classifier;
};

Names namesOf(Family family) {
    Names names{.prefix = "bert.",
                .words = "embeddings.word_embeddings",
                .positions = "embeddings.position_embeddings",
                .norm = "embeddings.LayerNorm",
                .layer = "encoder.layer.",
                .mix = {"attention.self.query", "attention.self.key", "attention.self.value"},
                .rest = {"attention.output.dense", "intermediate.dense", "output.dense",
                         "attention.output.LayerNorm", "output.LayerNorm"},
                .classifier = {"pooler.dense", "classifier"}};
    if (family == Family::Roberta) {
        names.prefix = "roberta.";
        names.classifier = {"classifier.dense", "classifier.out_proj"};
    } else if (family == Family::DistilBert) {
        names.prefix = "distilbert.";
        names.layer = "transformer.layer.";
        names.mix = {"attention.q_lin", "attention.k_lin", "attention.v_lin"};
        names.rest = {"attention.out_lin", "ffn.lin1", "ffn.lin2", "sa_layer_norm", "output_layer_norm"};
        names.classifier = {"pre_classifier", "classifier"};
    } else if (family == Family::Gpt2) {
        names.prefix = "transformer.";
        names.words = "wte";
        names.positions = "wpe";
        names.norm = "ln_f";
        names.layer = "h.";
        names.mix = {"attn.c_attn"};
        names.rest = {"attn.c_proj", "mlp.c_fc", "mlp.c_proj", "ln_1", "ln_2"};
    } else if (family == Family::ModernBert) {
        names.prefix = "model.";
        names.words = "embeddings.tok_embeddings";
        names.norm = "embeddings.norm";
        names.layer = "layers.";
        names.mix = {"attn.Wqkv"};
        names.rest = {"attn.Wo", "mlp.Wi", "mlp.Wo", "attn_norm", "mlp_norm"};
    }
    return names;
}

class Reader {
public:
    Reader(const TransformerShape& shape, const WeightSource& source)
        : m_source(source), m_prefix(namesOf(shape.family).prefix), m_transposed(shape.causal()),
          m_biased(shape.family != Family::ModernBert) {}

    void table(const std::string& name, const std::string& stored, std::int64_t rows, std::int64_t size) {
        tensors[name] = read(stored, {".weight"}, {rows, size});
    }

    /// BERT's first checkpoints call them gamma and beta.
    void norm(const std::string& name, const std::string& stored, std::int64_t size) {
        tensors[name + ".weight"] = read(stored, {".weight", ".gamma"}, {size});
        if (m_biased) {
            tensors[name + ".bias"] = read(stored, {".bias", ".beta"}, {size});
        }
    }

    /// The parts' outputs are stacked.
    void dense(const std::string& name, const std::vector<std::string>& parts, std::int64_t inputs,
               std::int64_t outputs) {
        const std::int64_t each = outputs / std::ssize(parts);
        std::vector<at::Tensor> weights;
        std::vector<at::Tensor> biases;
        for (const std::string& part : parts) {
            weights.push_back(m_transposed ? read(part, {".weight"}, {inputs, each}).t()
                                           : read(part, {".weight"}, {each, inputs}));
            if (m_biased) {
                biases.push_back(read(part, {".bias"}, {each}));
            }
        }
        tensors[name + ".weight"] = at::cat(weights).contiguous();
        if (m_biased) {
            tensors[name + ".bias"] = at::cat(biases);
        }
    }

    Tensors tensors;

private:
    [[nodiscard]] at::Tensor read(const std::string& stem, std::initializer_list<const char*> endings,
                                  at::IntArrayRef shape) const {
        for (const char* ending : endings) {
            for (const std::string& name : {m_prefix + stem + ending, stem + ending}) {
                if (const std::optional<Array> array = m_source(name)) {
                    return toTensor(name, *array, shape);
                }
            }
        }
        throw std::invalid_argument("the weight '" + stem + *endings.begin() + "' is missing");
    }

    const WeightSource& m_source;
    std::string m_prefix;
    bool m_transposed;
    bool m_biased;
};

} // namespace

Tensors readTransformer(const TransformerShape& shape, const WeightSource& source) {
    const Names names = namesOf(shape.family);
    const std::int64_t size = shape.hiddenSize;
    Reader reader(shape, source);
    reader.table("words", names.words, shape.vocabulary, size);
    if (shape.rotary.empty()) {
        reader.table("positions", names.positions, shape.positions, size);
    }
    if (shape.tokenTypes > 0) {
        reader.table("types", "embeddings.token_type_embeddings", shape.tokenTypes, size);
    }
    reader.norm("norm", names.norm, size);
    const bool modern = shape.family == Family::ModernBert;
    if (modern) {
        reader.norm("lastNorm", "final_norm", size);
    }
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string ours = std::to_string(layer) + '.';
        const std::string theirs = names.layer + ours;
        const auto& [merge, widen, narrow, norm1, norm2] = names.rest;
        std::vector<std::string> mix(names.mix.size());
        std::ranges::transform(names.mix, mix.begin(), [&](const char* part) { return theirs + part; });
        reader.dense(ours + "mix", mix, size, 3 * size);
        reader.dense(ours + "merge", {theirs + merge}, size, size);
        reader.dense(ours + "widen", {theirs + widen}, size,
                     std::int64_t{shape.innerSize} * (shape.gated ? 2 : 1));
        reader.dense(ours + "narrow", {theirs + narrow}, shape.innerSize, size);
        if (!modern || layer > 0) { // ModernBERT's first layer takes the normalised embeddings as they are.
            reader.norm(ours + "norm1", theirs + norm1, size);
        }
        reader.norm(ours + "norm2", theirs + norm2, size);
    }
    return std::move(reader.tensors);
}

Tensors readClassifier(const TransformerShape& shape, const WeightSource& source, int labels) {
    if (shape.family == Family::ModernBert) {
        throw std::invalid_argument("a ModernBERT classifier is not supported");
    }
    const Names names = namesOf(shape.family);
    Reader reader(shape, source);
    reader.dense("hidden", {names.classifier[0]}, shape.hiddenSize, shape.hiddenSize);
    reader.dense("labels", {names.classifier[1]}, shape.hiddenSize, labels);
    return std::move(reader.tensors);
}

} // namespace epilogue::ml
