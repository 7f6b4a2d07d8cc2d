// The items and the rival for a first taste of the question: can the right ending be told without the story?
#pragma once

#include "core/data/item.h"
#include "core/stats/accuracy.h"

#include <span>

namespace epilogue {

/// The sample's items with planted cues.
[[nodiscard]] std::vector<Item> quizItems();

/// The quick audit's probe. Each item is answered by the fold that did not learn from it.
struct QuizRival {
    std::vector<bool> right; ///< For each item.
    Accuracy accuracy;
};

[[nodiscard]] QuizRival trainQuizRival(std::span<const Item> items);

/// The probability that guessing between two endings gets at least so many right.
[[nodiscard]] double chanceOfGuessing(int right, int questions);

} // namespace epilogue
