// What a tokenizer.json may put in front of its model: composition of accents, and words that are taken
// whole.
#pragma once

#include "core/text/subwords.h"

#include <QRegularExpression>

#include <memory>

namespace epilogue {

class WithAddedWords : public SubwordTokenizer {
public:
    /// With `composes`, text is brought to Unicode's form NFC first. The pieces' places stay those of the
    /// text as it was given.
    WithAddedWords(std::shared_ptr<const SubwordTokenizer> model, PieceIds added, bool composes);

    [[nodiscard]] std::vector<Piece> split(const QString& text) const override;
    [[nodiscard]] QStringList wordStarts() const override { return m_model->wordStarts(); }

private:
    [[nodiscard]] std::vector<Piece> splitAsItIs(const QString& text) const;

    std::shared_ptr<const SubwordTokenizer> m_model;
    PieceIds m_added;
    QRegularExpression m_anyAdded;
    bool m_composes;
};

} // namespace epilogue
