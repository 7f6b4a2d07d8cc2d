// One vector for the whole text of each story, and search by meaning among them.
#pragma once

#include "core/features/similar_stories.h"
#include "core/features/vectoriser.h"

namespace epilogue {

/// A whole story or, where there are endings to choose from, the plot alone, which cannot tell the answer.
[[nodiscard]] QString themeTextOf(const Item& item);
/// Only English can be masked. Other items' texts stay as they are.
[[nodiscard]] QStringList themeTexts(std::span<const Item> items, bool masked, const Monitor& monitor = {});

struct StoryEncoding {
    QString encoder = defaultSentenceEncoder;
    bool masked = true;
};

/// As encodeDataset(), with one vector for each item's theme text.
VectorKey encodeWholeStories(Project& project, DatasetId dataset, const StoryEncoding& encoding,
                             const Monitor& monitor = {},
                             const std::optional<EncoderCompute>& ofRun = std::nullopt);
/// `positions` must ascend.
[[nodiscard]] ml::Array loadWholeStories(Project& project, const VectorKey& key,
                                         std::span<const int> positions);

struct MeaningSearch {
    QString encoder; ///< With its commit.
    std::vector<Neighbour> ranking;
    QString caution; ///< Why the ranking means little, if it does.
};

/// Every item, the closest in meaning to `text` first. Throws if the text is blank.
[[nodiscard]] MeaningSearch searchByMeaning(Project& project, DatasetId dataset, const QString& text,
                                            const StoryEncoding& encoding = {}, const Monitor& monitor = {});

/// The two functions of the FeatureKind.
[[nodiscard]] Artifacts fitMask(const FeatureOptions& options, const VectoriserData& data,
                                const Monitor& monitor);
[[nodiscard]] Vectoriser loadStoryEncoder(const FeatureOptions& options, const Artifacts& artifacts,
                                          const ml::Compute& compute);

[[nodiscard]] QString unmaskedNote();
[[nodiscard]] QString englishEncoderNote();

} // namespace epilogue
