#include "core/features/vectoriser.h"

#include "core/base/kept_for_each_language.h"
#include "core/features/similar_stories.h"
#include "core/features/skip_thought_vectors.h"
#include "core/features/vader.h"
#include "core/features/whole_stories.h"
#include "core/features/word_lists.h"
#include "core/features/word_tables.h"
#include "core/pretrained/sentence_encoder.h"
#include "core/project/run.h"

#include <QFileInfo>

namespace epilogue {
namespace {

Vectoriser loadEncoder(const FeatureOptions& options, const Artifacts& /*artifacts*/,
                       const ml::Compute& compute) {
    return std::bind_front(&SentenceEncoder::encode, std::make_shared<const SentenceEncoder>(
                                                         sourceOf(options), options.encodingOn(compute)));
}

} // namespace

void FeatureOptions::describePrecision(OptionBinder& bind) {
    bind(factors,
         {.key = vectorPrecisionKey,
          .label = Tr::tr("Encoder’s precision"),
          .help = Tr::tr("The number format of the sentence encoder’s products. auto takes int8 on a CPU, "
                         "which is fastest, and fp32 on a GPU."),
          .advanced = true},
         {{std::nullopt, {u"auto"_s, Tr::tr("Automatic")}},
          {ml::Factors::Int8, {u"int8"_s, Tr::tr("8-bit (int8)")}},
          {ml::Factors::Bf16, {u"bf16"_s, Tr::tr("16-bit (bf16)")}},
          {ml::Factors::Fp32, {u"fp32"_s, Tr::tr("32-bit")}}});
}

const std::vector<FeatureKind>& featureKinds() {
    using Kind = Pretrained::Kind;
    return keptForEachLanguage([] {
        return std::vector<FeatureKind>{
            {.key = "encoder",
             .label = Tr::tr("Sentence encoder"),
             .usualSource = defaultSentenceEncoder,
             .download = Kind::SentenceEncoder,
             .load = loadEncoder},
            {.key = "story",
             .label = Tr::tr("Whole-story encoder"),
             .usualSource = defaultSentenceEncoder,
             .download = Kind::SentenceEncoder,
             .fit = fitMask,
             .load = loadStoryEncoder,
             .readsWholeStories = true},
            {.key = "tfidf", .label = Tr::tr("TF-IDF (no download)"), .fit = fitTfIdf, .load = loadWordTable},
            {.key = "words",
             .label = Tr::tr("Mean word vectors"),
             .usualSource = u"glove"_s,
             .download = Kind::Vectors,
             .fit = fitWordVectors,
             .load = loadWordTable},
            {.key = "sentiment",
             .label = Tr::tr("Sentiment arc"),
             .load = [](const FeatureOptions&, const Artifacts&,
                        const ml::Compute&) { return sentimentVectoriser(); }},
            {.key = "skip-thoughts", .label = Tr::tr("Skip-thoughts, from files"), .load = loadCombineSkip},
            {.key = "trained-skip-thoughts",
             .label = Tr::tr("Skip-thoughts, trained here"),
             .fit = trainSkipThoughts,
             .load = loadTrainedSkipThoughts},
            {.key = "matrix", .label = Tr::tr("A .npy matrix")}};
    });
}

const FeatureKind& featureKindOf(const FeatureOptions& options) {
    const QString& key = options.kind;
    const auto found = std::ranges::find_if(
        featureKinds(), [&](const FeatureKind& kind) { return key == QLatin1StringView(kind.key); });
    if (found == featureKinds().end()) {
        throw Error(Tr::tr("This version of Epilogue has no story vectors “%1”.").arg(key));
    }
    return *found;
}

QString sourceOf(const FeatureOptions& options) {
    return options.source == "auto"_L1 ? featureKindOf(options).usualSource : options.source;
}

void requireUsableSource(const FeatureOptions& options) {
    const FeatureKind& kind = featureKindOf(options);
    const QString& features = options.kind;
    const QFileInfo source(sourceOf(options));
    const bool needsFile = kind.load == nullptr;
    const bool needsFolder = features == "skip-thoughts"_L1;
    if ((needsFile && !source.isFile()) || (needsFolder && !source.isDir())) {
        throw Error(
            needsFile ? Tr::tr("features=matrix needs source=FILE.npy.")
                      : Tr::tr("features=skip-thoughts needs source=FOLDER, with the authors’ five files."));
    }
    if (!needsFile && !needsFolder && !kind.download && options.source != "auto"_L1) {
        throw Error(Tr::tr("features=%1 takes no source.").arg(features));
    }
}

std::optional<DownloadNeed> needOfFeatures(const FeatureOptions& options, const QString& sourceOption) {
    const auto kind = featureKindOf(options).download;
    return kind ? std::optional(DownloadNeed{.option = sourceOption,
                                             .pretrained = {.kind = *kind, .source = sourceOf(options)}})
                : std::nullopt;
}

Vectoriser sentimentVectoriser() {
    return [valence = vaderMeasure(defaultNegations(), {})](const QStringList& sentences,
                                                            const Monitor& /*monitor*/) {
        constexpr double softening = 15;
        ml::Array scores{.shape = {sentences.size(), 1}};
        for (const QString& sentence : sentences) {
            const double sum = valence(sentence, 0).score;
            scores.values.push_back(static_cast<float>(sum / std::sqrt((sum * sum) + softening)));
        }
        return scores;
    };
}

} // namespace epilogue
