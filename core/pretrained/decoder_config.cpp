#include "core/pretrained/decoder_config.h"

#include "core/stats/wording.h"

#include <QFile>

#include <cmath>
#include <numbers>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace epilogue {
namespace {

/// Llama 3.1 slows its long waves down by a factor, keeps its short ones, and blends those between.
double stretchedAsLlama3(double frequency, const QJsonValue& scaling) {
    const double low = scaling["low_freq_factor"_L1].toDouble(1);
    const double turns =
        scaling["original_max_position_embeddings"_L1].toDouble(8192) * frequency / (2 * std::numbers::pi);
    const double kept =
        std::clamp((turns - low) / (scaling["high_freq_factor"_L1].toDouble(4) - low), 0.0, 1.0);
    return std::lerp(frequency / scaling["factor"_L1].toDouble(8), frequency, kept);
}

/// Version 5 of `transformers` has all rotary settings under rope_parameters.
std::vector<float> frequenciesFrom(const ConfigReader& config, int headSize) {
    const QJsonValue scaling = config.valueOf({"rope_parameters", "rope_scaling"});
    const QString type = scaling["rope_type"_L1].toString(scaling["type"_L1].toString(u"default"_s));
    if (type != "default"_L1 && type != "llama3"_L1) {
        config.refuse("rope_type", type);
    }
    const double base = scaling["rope_theta"_L1].toDouble(config.valueOf({"rope_theta"}).toDouble(10'000));
    std::vector<float> frequencies;
    for (int pair = 0; pair < headSize / 2; ++pair) {
        const double plain = std::pow(base, -2.0 * pair / headSize);
        if (!std::isnormal(
                frequencies.emplace_back(type == "llama3"_L1 ? stretchedAsLlama3(plain, scaling) : plain))) {
            config.refuse("rope_theta", base);
        }
    }
    return frequencies;
}

/// Within a container, that is its limit.
double machineMemory() {
#ifdef Q_OS_UNIX
    const double physical =
        static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    QFile file(u"/sys/fs/cgroup/memory.max"_s);
    const double limit = file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toDouble() : 0;
    return limit > 0 ? std::min(limit, physical) : physical;
#else
    return INFINITY;
#endif
}

} // namespace

ml::DecoderShape decoderShapeFrom(const ConfigReader& config) {
    const QString type = config.valueOf({"model_type"}).toString();
    if (!QStringList{u"llama"_s, u"qwen2"_s, u"qwen3"_s}.contains(type)) {
        throw Error(Tr::tr("%1 has the architecture “%2”. The engine’s language models are gpt2, llama, "
                           "qwen2 and qwen3. Any other can be asked through an endpoint.")
                        .arg(config.name(), type));
    }
    if (config.valueOf({"quantization_config"}).isObject()) {
        throw Error(Tr::tr("%1 is quantised, which the engine cannot run. Ask it through an endpoint.")
                        .arg(config.name()));
    }
    config.requireUsual("hidden_act", u"silu"_s);
    config.requireUsual("use_sliding_window", false);
    config.requireUsual("rope_interleaved", false);
    ml::DecoderShape shape{.layers = config.count({"num_hidden_layers"}),
                           .heads = config.count({"num_attention_heads"}),
                           .hiddenSize = config.count({"hidden_size"}),
                           .innerSize = config.count({"intermediate_size"}),
                           .vocabulary = config.count({"vocab_size"}),
                           .epsilon = config.valueOf({"rms_norm_eps"}).toDouble(1e-6),
                           .tiesWords = config.valueOf({"tie_word_embeddings"}).toBool()};
    shape.keyHeads = config.count({"num_key_value_heads"}, shape.heads);
    shape.headSize = config.count({"head_dim"}, type == "qwen3"_L1 ? 128 : shape.hiddenSize / shape.heads);
    if (shape.heads % shape.keyHeads != 0) {
        config.refuse("num_key_value_heads", shape.keyHeads);
    }
    if (shape.headSize % 2 != 0) {
        config.refuse("head_dim", shape.headSize);
    }
    shape.frequencies = frequenciesFrom(config, shape.headSize);
    return shape;
}

void requireRoomFor(const ml::DecoderShape& shape, int bytesPerWeight, const QString& name) {
    // While it is laid out, the largest matrix is there three times. The program and its work take the rest.
    const double needed =
        (bytesPerWeight * (shape.weightCount() + (2.0 * shape.vocabulary * shape.hiddenSize))) + 5e8;
    if (needed > machineMemory()) {
        throw Error(Tr::tr("%1 needs about %2 of memory at %3 bits a weight, and this machine has %4. Take a "
                           "smaller model, or ask a quantised one through an endpoint.")
                        .arg(name, sizeText(static_cast<qint64>(std::min(needed, 1e18))),
                             QString::number(8 * bytesPerWeight),
                             sizeText(static_cast<qint64>(machineMemory()))));
    }
}

} // namespace epilogue
