#include "core/text/word_piece.h"

#include "core/base/tr.h"

#include <array>

namespace epilogue {
namespace {

/// The Hugging Face tokenizers take their categories from old tables, where later characters have none.
QChar::Category categoryOf(char32_t character) {
    return QChar::unicodeVersion(character) > QChar::Unicode_8_0 ? QChar::Other_NotAssigned
                                                                 : QChar::category(character);
}

bool isDropped(char32_t character) {
    const QChar::Category category = categoryOf(character);
    const bool control =
        category == QChar::Other_Control && character != U'\t' && character != U'\n' && character != U'\r';
    return control || category == QChar::Other_Format || category == QChar::Other_PrivateUse ||
           character == U'\uFFFD';
}

bool isPunctuation(char32_t character) {
    if (character < 0x7F) {
        return !QChar::isLetterOrNumber(character);
    }
    const QChar::Category category = categoryOf(character);
    return category >= QChar::Punctuation_Connector && category <= QChar::Punctuation_Other;
}

bool isChinese(char32_t character) {
    constexpr std::array<std::pair<char32_t, char32_t>, 7> blocks{{{0x3400, 0x4DBF},
                                                                   {0x4E00, 0x9FFF},
                                                                   {0xF900, 0xFAFF},
                                                                   {0x20000, 0x2A6DF},
                                                                   {0x2A700, 0x2B81F},
                                                                   {0x2B920, 0x2CEAF},
                                                                   {0x2F800, 0x2FA1F}}};
    return std::ranges::any_of(
        blocks, [&](const auto& block) { return block.first <= character && character <= block.second; });
}

} // namespace

// One character at a time, as the reference does: a final sigma is lower-cased like any other.
std::u32string WordPiece::normalised(char32_t character) const {
    if (character < 0x80) {
        return {m_options.lowerCases ? QChar::toLower(character) : character};
    }
    std::u32string parts{character};
    if (m_options.stripsAccents) {
        parts = QString::fromStdU32String(parts)
                    .normalized(QString::NormalizationForm_D, QChar::Unicode_9_0)
                    .toStdU32String();
        std::erase_if(parts, [](char32_t part) { return categoryOf(part) == QChar::Mark_NonSpacing; });
    }
    return m_options.lowerCases ? QString::fromStdU32String(parts).toLower().toStdU32String() : parts;
}

void WordPiece::spell(const std::vector<Letter>& word, std::vector<Piece>& pieces) const {
    constexpr std::size_t longestWord = 100;
    const std::size_t before = pieces.size();
    for (std::size_t first = 0; first < word.size();) {
        QString candidate = first > 0 ? u"##"_s : QString();
        std::optional<Piece> longest;
        const int start = word[first].start;
        for (std::size_t last = first; last < word.size() && word.size() <= longestWord; ++last) {
            candidate += QChar::fromUcs4(word[last].value);
            if (const auto found = m_ids.constFind(candidate); found != m_ids.cend()) {
                longest = {.id = *found, .start = start, .end = word[last].end};
                first = last + 1;
            }
        }
        if (!longest) {
            pieces.resize(before);
            pieces.push_back({.id = m_options.unknown, .start = word.front().start, .end = word.back().end});
            return;
        }
        pieces.push_back(*longest);
    }
}

std::vector<Piece> WordPiece::split(const QString& text) const {
    std::vector<Piece> pieces;
    std::vector<Letter> word;
    const auto endWord = [&] { spell(std::exchange(word, {}), pieces); };
    forEachCodePoint(text, [&](char32_t character, int start, int end) {
        if (isDropped(character)) {
            return;
        }
        if (QChar::isSpace(character)) {
            endWord();
            return;
        }
        for (const char32_t letter : normalised(character)) {
            const bool alone = isPunctuation(letter) || (m_options.separatesChinese && isChinese(character));
            if (alone) {
                endWord();
            }
            word.push_back({.value = letter, .start = start, .end = end});
            if (alone) {
                endWord();
            }
        }
    });
    endWord();
    return pieces;
}

QStringList WordPiece::wordStarts() const {
    QStringList words = piecesIn(m_ids);
    words.removeIf([](const QString& piece) { return piece.startsWith("##"_L1); });
    return words;
}

} // namespace epilogue
