#include "core/explanations/removal.h"

#include <algorithm>

namespace epilogue {

std::vector<PlacedWord> wordsOf(const QStringList& sentences) {
    std::vector<PlacedWord> words;
    for (int sentence = 0; sentence < sentences.size(); ++sentence) {
        for (Token& token : tokenize(sentences[sentence])) {
            if (!comparisonKey(token.text).isEmpty()) {
                words.push_back({.sentence = sentence, .token = std::move(token)});
            }
        }
    }
    return words;
}

// One space goes with the word, so that the gap it leaves is not itself a new token.
QString withoutToken(QString sentence, const Token& token) {
    const int end = token.start + token.length;
    const bool spaceBefore = token.start > 0 && sentence[token.start - 1].isSpace();
    const bool joinedAfter = end < sentence.size() && sentence[end].isLetterOrNumber();
    const int before = spaceBefore && !joinedAfter ? 1 : 0;
    return sentence.remove(token.start - before, token.length + before).trimmed();
}

Item withoutWords(Item item, std::vector<PlacedWord> words) {
    // From the end, and counted from the sentence's first visible character, so that the other words keep
    // their places.
    std::ranges::sort(words, std::greater(), [](const PlacedWord& word) { return word.token.start; });
    const QStringList whole = item.plot;
    for (auto& [sentence, token] : words) {
        token.start -= static_cast<int>(whole[sentence].indexOf(whole[sentence].trimmed()));
        item.plot[sentence] = withoutToken(item.plot[sentence].trimmed(), token);
    }
    return item;
}

Item withoutSentence(Item item, qsizetype sentence) {
    if (item.form == ItemForm::Middle && sentence == item.plot.size() - 1) {
        item.form = ItemForm::Story; // Nothing follows the ending any more.
    }
    item.plot.removeAt(sentence);
    return item;
}

} // namespace epilogue
