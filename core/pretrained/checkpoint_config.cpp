#include "core/pretrained/checkpoint_config.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/pretrained/config_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace epilogue {
namespace {

class Config : public ConfigReader {
public:
    using ConfigReader::ConfigReader;

    [[nodiscard]] ml::Family family() const {
        const QHash<QString, ml::Family> families{{u"bert"_s, ml::Family::Bert},
                                                  {u"distilbert"_s, ml::Family::DistilBert},
                                                  {u"roberta"_s, ml::Family::Roberta},
                                                  {u"modernbert"_s, ml::Family::ModernBert},
                                                  {u"gpt2"_s, ml::Family::Gpt2}};
        const QString type = valueOf({"model_type"}).toString();
        if (!families.contains(type)) {
            throw Error(
                Tr::tr("%1 has the architecture “%2”. Epilogue runs bert, distilbert, roberta, "
                       "modernbert and gpt2 here, and llama, qwen2 and qwen3 in the model language-model.")
                    .arg(name(), type));
        }
        return families[type];
    }

    [[nodiscard]] ml::Activation activation(const QString& usual) const {
        const QHash<QString, ml::Activation> activations{{u"gelu"_s, ml::Activation::Gelu},
                                                         {u"gelu_new"_s, ml::Activation::GeluByTanh},
                                                         {u"gelu_pytorch_tanh"_s, ml::Activation::GeluByTanh},
                                                         {u"relu"_s, ml::Activation::Relu}};
        const QString key =
            valueOf({"hidden_act", "hidden_activation", "activation", "activation_function"}).toString(usual);
        if (!activations.contains(key)) {
            refuse("activation", key);
        }
        return activations[key];
    }

    /// Every few layers see the whole text, and the others a window. Version 5 of `transformers` names the
    /// settings otherwise.
    [[nodiscard]] std::vector<ml::RotaryLayer> rotaryLayers(int layers) const {
        const int period = count({"global_attn_every_n_layers"}, 3);
        const QJsonArray types = valueOf({"layer_types"}).toArray();
        std::vector<ml::RotaryLayer> rotary;
        for (int layer = 0; layer < layers; ++layer) {
            const bool global =
                layer < types.size() ? types[layer] == "full_attention"_L1 : layer % period == 0;
            const QJsonValue given =
                valueOf({"rope_parameters"})[global ? "full_attention"_L1 : "sliding_attention"_L1];
            if (given["rope_type"_L1].toString(u"default"_s) != "default"_L1) {
                refuse("rope_type", given["rope_type"_L1]);
            }
            const double base =
                given["rope_theta"_L1].toDouble(global ? valueOf({"global_rope_theta"}).toDouble(160'000)
                                                       : valueOf({"local_rope_theta"}).toDouble(10'000));
            if (base <= 0) {
                refuse("rope_theta", base);
            }
            rotary.push_back(
                {.base = base, .reach = global ? 0 : std::max(count({"local_attention"}, 128) / 2, 1)});
        }
        return rotary;
    }
};

} // namespace

QJsonObject readJsonFile(const QString& path) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(readFile(path), &error);
    if (!document.isObject()) {
        throw Error(Tr::tr("%1 is not a JSON object: %2.")
                        .arg(path, document.isArray() ? Tr::tr("it is a list") : error.errorString()));
    }
    return document.object();
}

ml::TransformerShape shapeFrom(const QJsonObject& config, const QString& name) {
    constexpr int fewestPositions = 8;
    const Config settings(config, name);
    ml::TransformerShape shape{.family = settings.family(),
                               .layers = settings.count({"num_hidden_layers", "n_layers", "n_layer"}),
                               .heads = settings.count({"num_attention_heads", "n_heads", "n_head"}),
                               .hiddenSize = settings.count({"hidden_size", "dim", "n_embd"}),
                               .vocabulary = settings.count({"vocab_size"}),
                               .positions = settings.count({"max_position_embeddings", "n_positions"})};
    shape.innerSize = settings.count({"intermediate_size", "hidden_dim", "n_inner"}, 4 * shape.hiddenSize);
    shape.epsilon = settings.valueOf({"norm_eps", "layer_norm_eps", "layer_norm_epsilon"})
                        .toDouble(shape.normalisesFirst() ? 1e-5 : shape.epsilon);
    shape.activation = settings.activation(shape.causal() ? u"gelu_new"_s : u"gelu"_s);
    if (shape.family == ml::Family::Bert || shape.family == ml::Family::Roberta) {
        shape.tokenTypes = settings.count({"type_vocab_size"}, 2);
        settings.requireUsual("is_decoder", false);
    }
    if (shape.family == ml::Family::Roberta) {
        shape.firstPosition = std::clamp(settings.valueOf({"pad_token_id"}).toInt(1), 0, shape.positions) + 1;
    }
    if (shape.family == ml::Family::ModernBert) {
        shape.rotary = settings.rotaryLayers(shape.layers);
        shape.gated = true;
        for (const char* key : {"norm_bias", "attention_bias", "mlp_bias"}) {
            settings.requireUsual(key, false);
        }
    } else {
        settings.requireUsual("position_embedding_type", u"absolute"_s);
    }
    settings.requireUsual("scale_attn_weights", true);
    settings.requireUsual("scale_attn_by_inverse_layer_idx", false);
    if (shape.causal()) {
        settings.requireUsual("tie_word_embeddings", true);
    }
    // Rotation turns a head's values in pairs.
    if (shape.hiddenSize % (shape.heads * (shape.rotary.empty() ? 1 : 2)) != 0) {
        settings.refuse("num_attention_heads", shape.heads);
    }
    if (shape.longestInput() < fewestPositions) {
        settings.refuse("max_position_embeddings", shape.positions);
    }
    const double width = shape.hiddenSize;
    if (width * (shape.vocabulary + shape.positions +
                 (shape.layers * ((4 * width) + ((shape.gated ? 3.0 : 2.0) * shape.innerSize)))) >
        limits::modelWeights) {
        throw Error(Tr::tr("%1 is over the limit of %L2 weights.").arg(name).arg(limits::modelWeights));
    }
    return shape;
}

} // namespace epilogue
