// Sentiment from a pretrained classifier, in the five classes of the analyser that Cai et al. used.
#pragma once

#include "core/base/progress.h"
#include "core/data/item.h"
#include "core/features/measure.h"
#include "core/features/vectoriser.h"
#include "core/project/analysers.h"

namespace epilogue {

inline constexpr QLatin1StringView
    defaultSentimentCheckpoint("distilbert/distilbert-base-uncased-finetuned-sst-2-english");

/// Downloads the checkpoint if need be. If the project has it as an analyser already, that is returned.
Analyser addPretrainedAnalyser(Project& project, const QString& source, const Monitor& monitor = {});

/// A value from -1 to 1 for each sentence: tanh of an eighth of the log-odds of being positive. The
/// probability itself is nearly always at 0 or 1. The checkpoint is a folder, or in the cache.
[[nodiscard]] Vectoriser classifiedSentiment(const QString& source, const ml::Compute& compute);

[[nodiscard]] bool isPretrained(const QJsonObject& analyserModel);

/// From 1 to 5, cut at the fifths of the probability of being positive, as the Sentiment Treebank is.
[[nodiscard]] int sentimentClass(double positivity);

/// For any text, which it classifies when it is asked.
[[nodiscard]] Measure classifyingMeasure(const QJsonObject& analyserModel);

/// The measure knows only the endings of `items`, whose probabilities are computed once and stored.
[[nodiscard]] Measure pretrainedMeasure(Project& project, const QJsonObject& analyserModel, DatasetId dataset,
                                        std::span<const Item> items, const Monitor& monitor = {});

} // namespace epilogue
