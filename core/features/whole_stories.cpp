#include "core/features/whole_stories.h"

#include "core/base/indices.h"
#include "core/features/masking.h"
#include "core/features/vector_cache.h"
#include "core/pretrained/sentence_encoder.h"
#include "core/project/datasets.h"
#include "core/text/english.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView maskFile("mask.txt");

std::function<QString(const Item&)> textMakerFor(std::span<const Item> items, bool masked,
                                                 const Monitor& monitor) {
    if (!masked || !areEnglish(items)) {
        return themeTextOf;
    }
    return [mask = Mask(items, monitor)](const Item& item) { return mask(themeTextOf(item)); };
}

} // namespace

QString themeTextOf(const Item& item) {
    const QString text = item.endings.size() == 1 ? storyOf(item).join(u' ') : shownPlot(item);
    return text.trimmed().isEmpty() ? item.endings.join(u' ') : text;
}

QStringList themeTexts(std::span<const Item> items, bool masked, const Monitor& monitor) {
    const auto textOf = textMakerFor(items, masked, monitor);
    QStringList texts;
    for (const Item& item : items) {
        throwIfStopped(monitor.stop);
        texts.append(textOf(item));
    }
    return texts;
}

VectorKey encodeWholeStories(Project& project, DatasetId dataset, const StoryEncoding& encoding,
                             const Monitor& monitor, const std::optional<EncoderCompute>& ofRun) {
    const QString use = encoding.masked ? u"masked stories:"_s : u"whole stories:"_s;
    if (const auto stored = completeVectors(project, dataset, encoding.encoder, use, ofRun)) {
        return *stored;
    }
    const QString pinned =
        fetch({.kind = Pretrained::Kind::SentenceEncoder, .source = encoding.encoder}, monitor);
    const auto textOf = textMakerFor(loadItems(project, dataset), encoding.masked, monitor.part(0, 0.02));
    const Workplace workplace(ofRun);
    const SentenceEncoder model(pinned, workplace.encoding);
    VectorKey key = vectorKeyOf(dataset, pinned, use);
    key.precision = model.precision();
    fillVectorBlocks(
        project, key,
        [&](std::span<const Item> items, const Monitor& part) {
            QStringList texts;
            std::ranges::transform(items, std::back_inserter(texts), textOf);
            ml::Array rows = model.encode(texts, part);
            return VectorBlock{.size = static_cast<int>(rows.shape.back()),
                               .plots = std::vector(items.size(), 1),
                               .endings = std::vector(items.size(), 0),
                               .values = std::move(rows.values)};
        },
        monitor.part(0.02, 1, Tr::tr("Encoding stories")));
    return key;
}

ml::Array loadWholeStories(Project& project, const VectorKey& key, std::span<const int> positions) {
    ml::Array rows{.shape = {std::ssize(positions), 0}};
    VectorBlock block;
    for (int loaded = -1; const int position : positions) {
        if (std::exchange(loaded, position / itemsInAVectorBlock) != position / itemsInAVectorBlock) {
            block = loadVectorBlock(project, key, loaded);
        }
        if (block.values.size() != block.plots.size() * block.size ||
            (!rows.values.empty() && rows.shape.back() != block.size)) {
            throw Error(Tr::tr("The stored sentence vectors are damaged."));
        }
        rows.shape.back() = block.size;
        std::copy_n(block.values.begin() + (std::ptrdiff_t{position % itemsInAVectorBlock} * block.size),
                    block.size, std::back_inserter(rows.values));
    }
    return rows;
}

MeaningSearch searchByMeaning(Project& project, DatasetId dataset, const QString& text,
                              const StoryEncoding& encoding, const Monitor& monitor) {
    constexpr double encoded = 0.99;
    if (text.trimmed().isEmpty()) {
        throw Error(Tr::tr("There is no text to search for."));
    }
    const QString pinned =
        fetch({.kind = Pretrained::Kind::SentenceEncoder, .source = encoding.encoder}, monitor);
    const VectorKey key = encodeWholeStories(project, dataset, {.encoder = pinned, .masked = encoding.masked},
                                             monitor.part(0, encoded));
    const Workplace workplace(std::nullopt);
    const QString query = encoding.masked && looksEnglish({text}) ? Mask()(text) : text;
    const bool foreign =
        pinned.startsWith(defaultSentenceEncoder) &&
        !areEnglish(
            loadItems(project, dataset, allIndices(std::min(datasetWithId(project, dataset).items, 300))));
    return {.encoder = vectorKeyOf(dataset, pinned).encoder,
            .ranking = rankByCosine(project, key, SentenceEncoder(pinned, {}).encode({query}).values,
                                    monitor.part(encoded, 1)),
            .caution = foreign ? englishEncoderNote() : QString()};
}

Artifacts fitMask(const FeatureOptions& options, const VectoriserData& data, const Monitor& monitor) {
    if (!options.masked) {
        return {};
    }
    if (!areEnglish(data.corpus)) {
        data.onNote(unmaskedNote());
        return {};
    }
    return {{maskFile, Mask(data.corpus, monitor).toBytes()}};
}

Vectoriser loadStoryEncoder(const FeatureOptions& options, const Artifacts& artifacts,
                            const ml::Compute& compute) {
    return [model = std::make_shared<const SentenceEncoder>(sourceOf(options), options.encodingOn(compute)),
            mask = artifacts.contains(maskFile) ? std::optional(Mask(artifacts[maskFile]))
                                                : std::nullopt](QStringList texts, const Monitor& monitor) {
        if (mask) {
            std::ranges::transform(texts, texts.begin(), std::cref(*mask));
        }
        return model->encode(texts, monitor);
    };
}

QString englishEncoderNote() {
    return Tr::tr("These stories do not seem to be English, which is all that MiniLM knows. A multilingual "
                  "encoder should do better.");
}

QString unmaskedNote() {
    return Tr::tr("Names and pronouns are not masked, since that can be done only in English. The groups may "
                  "follow who a story is about.");
}

} // namespace epilogue
