// Turns any system's scores into probabilities that can be taken at their word, by one factor (Platt 1999).
#pragma once

#include "core/stats/accuracy.h"

#include <span>

namespace epilogue {

/// The factor under which the softmax of the scores makes the answers likeliest. It is 0 for scores that do
/// no better than guessing, and stays finite for perfect ones. Without items it is 1.
[[nodiscard]] double calibratingFactor(std::span<const Scores> scores, std::span<const int> answers);

[[nodiscard]] std::vector<double> probabilitiesOf(const Scores& scores, double factor);
/// The natural logarithm of the odds of one of two or more endings against all the others.
[[nodiscard]] double logOddsOf(const Scores& scores, int ending, double factor);

} // namespace epilogue
