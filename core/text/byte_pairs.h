// The tokenizer of GPT-2 and RoBERTa: each word's UTF-8 bytes are merged in pairs, in a learned order.
#pragma once

#include "core/text/subwords.h"

#include <array>

namespace epilogue {

class BytePairs : public SubwordTokenizer {
public:
    using Merge = std::pair<QString, QString>;

    /// Throws if the ids lack a byte, or a piece that a merge names or makes.
    BytePairs(PieceIds ids, const std::vector<Merge>& merges, bool addsLeadingSpace);

    [[nodiscard]] std::vector<Piece> split(const QString& text) const override;
    [[nodiscard]] QStringList wordStarts() const override;

    /// The printable character that stands for a byte in vocabulary files.
    [[nodiscard]] static QChar symbolOf(int byte);

private:
    struct Rule {
        int rank = 0;
        int result = 0;
    };

    void merge(std::vector<Piece>& word) const;

    PieceIds m_ids;
    std::array<int, 256> m_bytes{};
    QHash<std::pair<int, int>, Rule> m_rules;
    bool m_addsLeadingSpace;
};

} // namespace epilogue
