// A checkpoint's weights under their Hugging Face names, with values that are the same on every machine.
#pragma once

#include "core/ml/transformer_shape.h"

#include <array>
#include <random>

namespace epilogue::ml::check {

class WeightMaker {
public:
    explicit WeightMaker(double deviation) : m_width(deviation * 3.4641) {}

    void add(const std::string& name, std::int64_t rows, std::int64_t columns = 0, float centre = 0) {
        Array& array = weights[name];
        array.shape = columns > 0 ? std::vector{rows, columns} : std::vector{rows};
        array.values.resize(columns > 0 ? rows * columns : rows);
        for (float& value : array.values) {
            value = centre + static_cast<float>(m_width * ((static_cast<double>(m_random()) / 0x1p32) - 0.5));
        }
    }

    void dense(const std::string& name, std::int64_t rows, std::int64_t columns, std::int64_t outputs) {
        add(name + ".weight", rows, columns);
        add(name + ".bias", outputs);
    }

    void norm(const std::string& name, std::int64_t size) {
        add(name + ".weight", size, 0, 1);
        add(name + ".bias", size);
    }

    Weights weights;

private:
    double m_width;
    std::mt19937 m_random{1}; // NOLINT(bugprone-random-generator-seed): they must never vary.
};

inline void addGpt2(WeightMaker& maker, const TransformerShape& shape) {
    const std::int64_t size = shape.hiddenSize;
    maker.add("wte.weight", shape.vocabulary, size);
    maker.add("wpe.weight", shape.positions, size);
    maker.norm("ln_f", size);
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string name = "h." + std::to_string(layer) + '.';
        maker.dense(name + "attn.c_attn", size, 3 * size, 3 * size);
        maker.dense(name + "attn.c_proj", size, size, size);
        maker.dense(name + "mlp.c_fc", size, shape.innerSize, shape.innerSize);
        maker.dense(name + "mlp.c_proj", shape.innerSize, size, size);
        maker.norm(name + "ln_1", size);
        maker.norm(name + "ln_2", size);
    }
}

/// With a classifier of two labels.
inline void addEncoder(WeightMaker& maker, const TransformerShape& shape) {
    const std::int64_t size = shape.hiddenSize;
    const bool distilled = shape.family == Family::DistilBert;
    const bool roberta = shape.family == Family::Roberta;
    const std::string prefix =
        std::array{"bert.", "distilbert.", "roberta."}.at(static_cast<int>(shape.family));
    maker.add(prefix + "embeddings.word_embeddings.weight", shape.vocabulary, size);
    maker.add(prefix + "embeddings.position_embeddings.weight", shape.positions, size);
    if (!distilled) {
        maker.add(prefix + "embeddings.token_type_embeddings.weight", shape.tokenTypes, size);
    }
    maker.norm(prefix + "embeddings.LayerNorm", size);
    for (int layer = 0; layer < shape.layers; ++layer) {
        const auto name = [&](const char* inBert, const char* inDistilBert) {
            return prefix + (distilled ? "transformer.layer." : "encoder.layer.") + std::to_string(layer) +
                   '.' + (distilled ? inDistilBert : inBert);
        };
        maker.dense(name("attention.self.query", "attention.q_lin"), size, size, size);
        maker.dense(name("attention.self.key", "attention.k_lin"), size, size, size);
        maker.dense(name("attention.self.value", "attention.v_lin"), size, size, size);
        maker.dense(name("attention.output.dense", "attention.out_lin"), size, size, size);
        maker.dense(name("intermediate.dense", "ffn.lin1"), shape.innerSize, size, shape.innerSize);
        maker.dense(name("output.dense", "ffn.lin2"), size, shape.innerSize, size);
        maker.norm(name("attention.output.LayerNorm", "sa_layer_norm"), size);
        maker.norm(name("output.LayerNorm", "output_layer_norm"), size);
    }
    maker.dense(std::array{"bert.pooler.dense", "pre_classifier", "classifier.dense"}.at(
                    static_cast<int>(shape.family)),
                size, size, size);
    maker.dense(roberta ? "classifier.out_proj" : "classifier", 2, size, 2);
}

inline void addModernBert(WeightMaker& maker, const TransformerShape& shape) {
    const std::int64_t size = shape.hiddenSize;
    maker.add("model.embeddings.tok_embeddings.weight", shape.vocabulary, size);
    maker.add("model.embeddings.norm.weight", size, 0, 1);
    maker.add("model.final_norm.weight", size, 0, 1);
    for (int layer = 0; layer < shape.layers; ++layer) {
        const std::string name = "model.layers." + std::to_string(layer) + '.';
        if (layer > 0) {
            maker.add(name + "attn_norm.weight", size, 0, 1);
        }
        maker.add(name + "attn.Wqkv.weight", 3 * size, size);
        maker.add(name + "attn.Wo.weight", size, size);
        maker.add(name + "mlp_norm.weight", size, 0, 1);
        maker.add(name + "mlp.Wi.weight", std::int64_t{2} * shape.innerSize, size);
        maker.add(name + "mlp.Wo.weight", size, shape.innerSize);
    }
}

inline Weights madeUpTransformer(const TransformerShape& shape, double deviation) {
    WeightMaker maker(deviation);
    if (shape.causal()) {
        addGpt2(maker, shape);
    } else if (shape.family == Family::ModernBert) {
        addModernBert(maker, shape);
    } else {
        addEncoder(maker, shape);
    }
    return std::move(maker.weights);
}

/// The weights must outlive it.
inline WeightSource sourceOf(const Weights& weights) {
    return [&weights](const std::string& name) {
        const auto found = weights.find(name);
        return found == weights.end() ? std::nullopt : std::optional(found->second);
    };
}

} // namespace epilogue::ml::check
