// An item as the networks see it: words replaced by rows of a vector table.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace epilogue::ml {

using WordIds = std::vector<std::int64_t>;

/// Rows that every vector table reserves ahead of its words.
inline constexpr std::int64_t unknownWord = 0;
inline constexpr std::int64_t sentenceBoundary = 1;
inline constexpr std::int64_t reservedWords = 2;

/// The plot may have no sentence, but every sentence and ending has at least one word.
struct EncodedItem {
    std::vector<WordIds> plot;
    std::vector<WordIds> endings;
    std::optional<int> answer; ///< Counts from 0.
};

} // namespace epilogue::ml
