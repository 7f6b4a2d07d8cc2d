#include "core/pretrained/checkpoint.h"

#include "core/base/indices.h"
#include "core/pretrained/checkpoint_config.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView configFile("config.json");
constexpr QLatin1StringView weightsFile("model.safetensors");

constexpr QLatin1StringView sentenceFile("sentence_bert_config.json");

QJsonObject optionalJson(hub::Repository& repository, const QString& file) {
    return repository.has(file) ? readJsonFile(repository.fetch(file)) : QJsonObject();
}

/// Names the cause if the weights are there in a form that Epilogue does not read.
void requireSafetensors(hub::Repository& repository) {
    if (repository.presenceOf(weightsFile) != hub::Presence::Absent) {
        return;
    }
    if (repository.has(u"model.safetensors.index.json"_s)) {
        throw Error(Tr::tr("%1 has its weights in several shards. Epilogue reads one model.safetensors.")
                        .arg(repository.name()));
    }
    if (repository.has(u"pytorch_model.bin"_s)) {
        throw Error(
            Tr::tr(
                "%1 has its weights only as pytorch_model.bin, a pickle that could run code. Convert it to "
                "model.safetensors with save_pretrained(), and give that folder.")
                .arg(repository.name()));
    }
}

} // namespace

QStringList Checkpoint::filesIn(hub::Repository& repository) {
    const ml::TransformerShape shape =
        shapeFrom(readJsonFile(repository.fetch(configFile)), repository.name());
    requireSafetensors(repository);
    if (!repository.isHere(weightsFile)) {
        std::ignore = repository.bytesToDownload(weightsFile); // Throws if they cannot be had at all.
        std::ignore = loadTokenizer(repository, shape);
    }
    return tokenizerFilesIn(repository, shape.family) << weightsFile;
}

Checkpoint::Checkpoint(const QString& source) : Checkpoint(hub::Repository(source, hub::Reach::CacheOnly)) {}

Checkpoint::Checkpoint(hub::Repository&& repository)
    : name(repository.name()), config(readJsonFile(repository.fetch(configFile))),
      shape(shapeFrom(config, name)), text(loadTokenizer(repository, shape), shape),
      weights(repository.fetch(weightsFile)), m_pinnedSource(repository.pinned()) {
    const QJsonObject input = optionalJson(repository, sentenceFile);
    sentenceLimit = std::max(input["max_seq_length"_L1].toInt(shape.longestInput()), 8);
    m_lowerCases = input["do_lower_case"_L1].toBool();
}

Pooling Checkpoint::pooling() const {
    hub::Repository repository(m_pinnedSource, hub::Reach::CacheOnly);
    return poolingOf(repository);
}

std::unique_ptr<ml::TransformerEncoder> Checkpoint::encoder(const ml::Compute& compute, int labels) const {
    return build(
        [&] { return std::make_unique<ml::TransformerEncoder>(shape, weights.source(), compute, labels); });
}

ml::Array Checkpoint::mapTexts(const QStringList& texts, const Monitor& monitor,
                               const std::function<ml::Array(std::span<const ml::TokenSequence>)>& apply,
                               std::size_t tokensAtOnce) const {
    std::vector<ml::TokenSequence> encoded(texts.size());
    std::ranges::transform(texts, encoded.begin(), [this](const QString& each) {
        return text.single(m_lowerCases ? each.toLower() : each, sentenceLimit);
    });
    std::vector<int> order = allIndices(texts.size());
    std::ranges::stable_sort(order, std::greater{}, [&](int index) { return encoded[index].ids.size(); });

    ml::Array all{.shape = {texts.size(), 0}};
    for (std::span<const int> rest = order; !rest.empty();) {
        monitor.report(1 - fractionOf(rest.size(), order.size()));
        const auto chosen = rest.first(
            std::clamp<std::size_t>(tokensAtOnce / encoded[rest.front()].ids.size(), 1, rest.size()));
        const ml::Array rows = apply(selected(encoded, chosen));
        const std::int64_t width = all.shape.back() = rows.shape.back();
        all.values.resize(texts.size() * width);
        for (std::int64_t row = 0; row < std::ssize(chosen); ++row) {
            std::copy_n(rows.values.begin() + (row * width), width,
                        all.values.begin() + (chosen[row] * width));
        }
        rest = rest.subspan(chosen.size());
    }
    return all;
}

} // namespace epilogue
