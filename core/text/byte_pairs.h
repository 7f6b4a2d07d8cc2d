// The tokenizer of GPT-2, RoBERTa, Llama and Qwen: each word's bytes are merged in pairs, in a learned order.
#pragma once

#include "core/text/subwords.h"

#include <QRegularExpression>

#include <array>

namespace epilogue {

class BytePairs : public SubwordTokenizer {
public:
    using Merge = std::pair<QString, QString>;

    enum class LeadingSpace : std::uint8_t { Never, IfMissing, Always };

    [[nodiscard]] static QString gpt2Pattern();

    struct Options {
        /// Each cuts every word so far into its matches and what lies between them.
        QStringList patterns{gpt2Pattern()};
        LeadingSpace leadingSpace = LeadingSpace::Never;
        bool keepsKnownWords = false; ///< A word that is a piece is taken without merging.
        bool mayLackBytes = false;    ///< A byte that is no piece is dropped.
        /// As in SentencePiece, words start as characters, and only an unknown one as its bytes.
        bool spellsCharacters = false;
    };

    /// Throws if the ids lack a byte, or a piece that a merge names or makes, or if a pattern is invalid.
    BytePairs(PieceIds ids, const std::vector<Merge>& merges, const Options& options);

    [[nodiscard]] std::vector<Piece> split(const QString& text) const override;
    [[nodiscard]] QStringList wordStarts() const override;

    /// The printable character that stands for a byte in vocabulary files.
    [[nodiscard]] static QChar symbolOf(int byte);

private:
    struct Rule {
        int rank = 0;
        int result = 0;
    };

    [[nodiscard]] std::vector<QStringView> wordsOf(QStringView text) const;
    /// Its places count from the word's start.
    [[nodiscard]] std::vector<Piece> spell(QStringView word) const;
    void merge(std::vector<Piece>& word) const;

    PieceIds m_ids;
    std::array<int, 256> m_bytes{};
    QHash<std::pair<int, int>, Rule> m_rules;
    Options m_options;
    std::vector<QRegularExpression> m_patterns;
};

} // namespace epilogue
