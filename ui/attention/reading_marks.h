// Turns a reading's maps into the colours and sentences of the page.
#pragma once

#include "ui/attention/heat_text.h"
#include "ui/attention/story_reading.h"

namespace epilogue {

/// "Ending 2", or "Option 2" for a question.
[[nodiscard]] QString endingName(const Item& item, int ending);

[[nodiscard]] HeatScale plotScaleOf(const StoryReading& reading);
/// What the colours of the plot's words mean.
[[nodiscard]] QString plotCaptionOf(const StoryReading& reading);
[[nodiscard]] QString legendCaptionOf(const StoryReading& reading);
[[nodiscard]] std::vector<HeatMark> plotMarksOf(const StoryReading& reading);
[[nodiscard]] std::vector<HeatMark> endingMarksOf(const StoryReading& reading, int ending);
/// As SentenceGrid takes it. Empty for a story with one ending, which has no odds.
[[nodiscard]] std::vector<Scores> sentenceSupportOf(const StoryReading& reading);
/// What a reader must know to trust this reading. It may be empty.
[[nodiscard]] QString cautionsOn(const StoryReading& reading);

} // namespace epilogue
