// Reads an answer column, whose meaning depends on all of its cells.
#pragma once

#include "core/data/file_report.h"
#include "core/data/item.h"

#include <span>

namespace epilogue {

/// Spreadsheets and data frames turn 1 into 1.0, or 1,0.
[[nodiscard]] std::optional<int> wholeNumberIn(QString text);

struct AnswerCell {
    int line = 0;
    QString text;
};

/// Sets each item's answer from its cell: a number, a letter or the ending's text. `base` is the number of
/// the first ending, if the user gave it. An `official` column counts from 1 unless it shows otherwise.
void applyAnswers(std::span<Item> items, std::span<const AnswerCell> cells, std::optional<int> base,
                  bool official, FileReport& report);

} // namespace epilogue
