// The options of a story atlas.
#pragma once

#include "core/atlas/sentiment_source.h"
#include "core/runs/protocol.h"

namespace epilogue {

struct AtlasOptions {
    static constexpr QLatin1StringView sourceKey{"source"};
    static constexpr QLatin1StringView sliceKey{"slice"};

    FeatureOptions features{.kind = u"story"_s};
    SentimentSource sentiment{SentimentSource::lexicon};
    QString slice;  ///< Empty for the whole dataset.
    int themes = 0; ///< On the first level. 0 scales with the stories.
    int trials = 100;
    Protocol protocol;

    void describe(OptionBinder& bind);
};

} // namespace epilogue
