#include "core/pretrained/language_checkpoint.h"

#include "core/base/files.h"
#include "core/ml/transformer.h"
#include "core/pretrained/checkpoint_config.h"
#include "core/pretrained/decoder_config.h"

#include <QRegularExpression>

namespace epilogue {
namespace {

constexpr QLatin1StringView chatTemplateFile("chat_template.jinja");

bool isGpt2(const QJsonObject& config) {
    return config["model_type"_L1] == "gpt2"_L1;
}

QStringList shardsIn(hub::Repository& repository) {
    const QString first = repository.firstOf({u"model.safetensors"_s, u"model.safetensors.index.json"_s});
    if (!first.endsWith(".json"_L1)) {
        return {first};
    }
    static const QRegularExpression plainName(uR"(\A\w[\w.-]*\.safetensors\z)"_s);
    QStringList shards;
    for (const QJsonValue shard : readJsonFile(repository.fetch(first))["weight_map"_L1].toObject()) {
        shards += shard.toString();
    }
    shards.removeDuplicates();
    if (shards.isEmpty() || shards.filter(plainName) != shards) {
        throw Error(
            Tr::tr("The %1 of %2 does not list safetensors files beside it.").arg(first, repository.name()));
    }
    return shards;
}

/// Throws for what is not supported.
int vocabularyOf(const QJsonObject& config, const QString& name) {
    return isGpt2(config) ? shapeFrom(config, name).vocabulary : decoderShapeFrom({config, name}).vocabulary;
}

} // namespace

QStringList LanguageCheckpoint::filesIn(hub::Repository& repository, int bytesPerWeight) {
    const QJsonObject config = readJsonFile(repository.fetch(u"config.json"_s));
    const int vocabulary = vocabularyOf(config, repository.name());
    if (!isGpt2(config)) {
        requireRoomFor(decoderShapeFrom({config, repository.name()}), bytesPerWeight, repository.name());
    }
    const QStringList shards = shardsIn(repository);
    if (!repository.isHere(shards.front())) {
        std::ignore = repository.bytesToDownload(shards.front()); // Throws if they cannot be had at all.
        std::ignore = loadLanguageTokenizer(repository, vocabulary);
    }
    return tokenizerFilesIn(repository, ml::Family::Gpt2) + shards +
           (repository.has(chatTemplateFile) ? QStringList(chatTemplateFile) : QStringList());
}

LanguageCheckpoint::LanguageCheckpoint(const QString& source) {
    hub::Repository repository(source, hub::Reach::CacheOnly);
    name = repository.name();
    m_config = readJsonFile(repository.fetch(u"config.json"_s));
    tokenizer = loadLanguageTokenizer(repository, vocabularyOf(m_config, name));
    if (repository.has(chatTemplateFile)) {
        tokenizer.chatTemplate = QString::fromUtf8(readFile(repository.fetch(chatTemplateFile)));
    }
    longestInput = ConfigReader(m_config, name).count({"max_position_embeddings", "n_positions"});
    for (const QString& shard : shardsIn(repository)) {
        m_shards.emplace_back(repository.fetch(shard));
    }
}

/// The first, if none has it.
const Safetensors& LanguageCheckpoint::shardWith(const std::string& weight) const {
    const auto found = std::ranges::find_if(
        m_shards, [&](const Safetensors& shard) { return shard.view(weight).has_value(); });
    return found == m_shards.end() ? m_shards.front() : *found;
}

LanguageCheckpoint::Network LanguageCheckpoint::load(const ml::Compute& compute) const {
    try {
        if (isGpt2(m_config)) {
            return std::bind_front(
                &ml::LanguageModel::logLikelihoods,
                std::make_shared<const ml::LanguageModel>(
                    shapeFrom(m_config, name),
                    [this](const std::string& weight) { return shardWith(weight).read(weight); }, compute));
        }
        return std::bind_front(
            &ml::Decoder::logLikelihoods,
            std::make_shared<const ml::Decoder>(
                decoderShapeFrom({m_config, name}),
                [this](const std::string& weight) { return shardWith(weight).view(weight); }, compute));
    } catch (const std::invalid_argument& error) {
        throw Error(Tr::tr("The weights of %1 do not fit its config.json: %2.").arg(name, messageOf(error)));
    }
}

QString LanguageCheckpoint::fingerprint() const {
    QString joined;
    std::ranges::for_each(m_shards, [&](const Safetensors& shard) { joined += shard.fingerprint(); });
    return joined;
}

} // namespace epilogue
