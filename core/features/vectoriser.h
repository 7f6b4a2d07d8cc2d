// The ways to turn sentences into vectors for clustering.
#pragma once

#include "core/data/item_form.h"
#include "core/ml/device.h"
#include "core/ml/weights.h"
#include "core/options/option_binder.h"
#include "core/pretrained/downloads.h"
#include "core/pretrained/encoder_compute.h"
#include "core/project/artifacts.h"
#include "core/text/tokenizer.h"

namespace epilogue {

/// An item's plot and its right ending or, without an answer, its first.
[[nodiscard]] inline QStringList storyOf(const Item& item) {
    return storyWith(item, item.endings.value(item.answer.value_or(0)));
}

/// Gives a row for each sentence.
using Vectoriser = std::function<ml::Array(const QStringList& sentences, const Monitor& monitor)>;

struct FeatureOptions {
    QString kind = u"encoder"_s; ///< The key of a FeatureKind.
    QString source = u"auto"_s;
    int skipThoughtSize = 0; ///< 0 chooses by the device.
    int skipThoughtEpochs = 1;
    bool masked = true;                 ///< For whole stories.
    std::optional<ml::Factors> factors; ///< As in EncoderCompute. Placing a new run fills it in.

    void describePrecision(OptionBinder& bind);
    [[nodiscard]] EncoderCompute encodingOn(const ml::Compute& compute) const {
        return {.compute = compute, .factors = factors};
    }
};

struct VectoriserData {
    std::span<const Item> corpus;
    std::span<const Item> others; ///< To look words up in, never to learn from.
    ml::Compute compute;
    std::uint64_t seed = 1;
    std::function<void(int step, double loss)> onLoss;
    std::function<void(const QString& note)> onNote;
};

struct FeatureKind {
    const char* key;
    QString label;
    QString usualSource; ///< What source=auto means for it.
    std::optional<Pretrained::Kind> download;
    /// Learns or gathers what `load` needs. Null if it needs nothing.
    Artifacts (*fit)(const FeatureOptions& options, const VectoriserData& data,
                     const Monitor& monitor) = nullptr;
    /// Null for a user's matrix, which knows no text.
    Vectoriser (*load)(const FeatureOptions& options, const Artifacts& artifacts,
                       const ml::Compute& compute) = nullptr;
    bool readsWholeStories = false; ///< Its vectoriser is given a story as one text.
};

[[nodiscard]] const std::vector<FeatureKind>& featureKinds();
/// Throws if this version has none by the option's key.
[[nodiscard]] const FeatureKind& featureKindOf(const FeatureOptions& options);
[[nodiscard]] QString sourceOf(const FeatureOptions& options);
/// Throws if the features lack their file or folder, or were given a source that they would ignore.
void requireUsableSource(const FeatureOptions& options);
[[nodiscard]] std::optional<DownloadNeed> needOfFeatures(const FeatureOptions& options,
                                                         const QString& sourceOption);

/// VADER's compound score, from -1 to 1.
[[nodiscard]] Vectoriser sentimentVectoriser();

} // namespace epilogue
