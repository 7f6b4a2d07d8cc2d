// Makes story vectors ready to cluster, and gives their principal components.
#pragma once

#include "core/base/progress.h"
#include "core/features/vectoriser.h"
#include "core/ml/weights.h"

#include <optional>
#include <span>

namespace epilogue {

inline constexpr int storyPositions = 5;

/// A story's sentence vectors side by side. Any other number than five is resampled to five: each position
/// is the mean of the stretch of the story that it covers.
[[nodiscard]] std::vector<float> storyVector(std::span<const float> sentences, int size);

class StorySpace {
public:
    /// The first `dropped` components are taken out. Nothing if the sample then has no variation.
    [[nodiscard]] static std::optional<StorySpace> fit(ml::Array sample, int dropped, const Monitor& monitor);
    /// Throws if the weights do not fit together.
    explicit StorySpace(ml::Weights weights);

    /// Centres the rows, drops those components, and scales the values to a mean square of about 1.
    void normalise(ml::Array& rows) const;
    /// Up to 50 for each normalised row.
    [[nodiscard]] ml::Array components(const ml::Array& rows) const;
    [[nodiscard]] const ml::Weights& weights() const { return m_weights; }

private:
    ml::Weights m_weights;
};

/// Gives a row for each story.
using StoryVectoriser =
    std::function<ml::Array(std::span<const QStringList> stories, const Monitor& monitor)>;

/// The kind of features must have a `load`. Each distinct sentence is encoded once.
[[nodiscard]] StoryVectoriser loadStoryVectoriser(const FeatureOptions& options, const Artifacts& artifacts,
                                                  const ml::Compute& compute);

} // namespace epilogue
