// BERT's tokenizer: clean the text, cut it at spaces and punctuation, then take the longest known pieces.
#pragma once

#include "core/text/subwords.h"

namespace epilogue {

struct WordPieceOptions {
    bool lowerCases = true;
    bool stripsAccents = true;
    bool separatesChinese = true;
    int unknown = 0; ///< The id of a word that cannot be spelt.
};

class WordPiece : public SubwordTokenizer {
public:
    WordPiece(PieceIds ids, const WordPieceOptions& options) : m_ids(std::move(ids)), m_options(options) {}

    [[nodiscard]] std::vector<Piece> split(const QString& text) const override;
    [[nodiscard]] QStringList wordStarts() const override;

private:
    struct Letter {
        char32_t value;
        int start;
        int end;
    };

    [[nodiscard]] std::u32string normalised(char32_t character) const;
    void spell(const std::vector<Letter>& word, std::vector<Piece>& pieces) const;

    PieceIds m_ids;
    WordPieceOptions m_options;
};

} // namespace epilogue
