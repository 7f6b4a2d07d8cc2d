// The systems that stand for "the best model" and for "people" wherever a dataset is summed up in a line.
#pragma once

#include "core/results/standings.h"

namespace epilogue {

/// The most accurate run that was given the story and has no caution. One that is optimistic is a last
/// resort. Null if there is none.
[[nodiscard]] const System* bestReaderIn(const Standings& standings);
/// The study with the most items among those whose participants saw the story, or null.
[[nodiscard]] const System* peopleIn(const Standings& standings);

} // namespace epilogue
