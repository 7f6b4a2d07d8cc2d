// Takes words and sentences out of an item, to see what its scores do without them.
#pragma once

#include "core/data/item.h"
#include "core/text/tokenizer.h"

namespace epilogue {

struct PlacedWord {
    int sentence = 0;
    Token token;

    bool operator==(const PlacedWord&) const = default;
};

/// In order, without punctuation.
[[nodiscard]] std::vector<PlacedWord> wordsOf(const QStringList& sentences);

[[nodiscard]] QString withoutToken(QString sentence, const Token& token);
/// The words are the plot's, in any order.
[[nodiscard]] Item withoutWords(Item item, std::vector<PlacedWord> words);
[[nodiscard]] Item withoutSentence(Item item, qsizetype sentence);

} // namespace epilogue
