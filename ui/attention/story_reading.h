// What one run makes of the story on the page, as far as that has been computed.
#pragma once

#include "core/explanations/explanation.h"
#include "core/explanations/word_maps.h"

namespace epilogue {

struct PointedWord {
    int ending = 0;
    Token token;

    bool operator==(const PointedWord&) const = default;
};

struct StoryReading {
    QString run;
    Explanation explanation;
    double calibration = 1;
    Contest contest;
    MapKind kind = MapKind::Removal;
    std::optional<WordMap> plot;
    std::optional<WordMap> endings;
    /// While a word of an ending is pointed at, the plot words that it draws on take the place of the plot's
    /// map.
    std::optional<std::pair<PointedWord, WordMap>> drawnOn;
};

} // namespace epilogue
