// Turns text into a checkpoint's token ids, framed by its special tokens.
#pragma once

#include "core/pretrained/tokenizer_files.h"

namespace epilogue {

struct EncodedPair {
    ml::TokenSequence tokens;
    std::vector<Piece> firstPieces; ///< The first text's pieces that fitted, after the opening token.
};

/// No sequence is longer than the `limit` given, or than the model can read.
class TextEncoder {
public:
    TextEncoder(LoadedTokenizer loaded, ml::TransformerShape shape)
        : m_loaded(std::move(loaded)), m_shape(std::move(shape)) {}

    [[nodiscard]] const SubwordTokenizer& tokenizer() const { return *m_loaded.tokenizer; }

    /// A long text loses its end.
    [[nodiscard]] ml::TokenSequence single(const QString& text, int limit) const;
    /// A long first text loses its beginning, since a plot's last sentences matter most. The second is cut
    /// only to leave the first up to half the room.
    [[nodiscard]] EncodedPair pair(const QString& first, const QString& second, int limit) const;
    /// For GPT-2. Every ending gets the same part of the context.
    [[nodiscard]] ml::Continuations continuations(const QString& context, const QStringList& endings,
                                                  int limit) const;

private:
    [[nodiscard]] std::vector<Piece> firstPieces(const QString& text, int count) const;
    [[nodiscard]] std::vector<Piece> lastPieces(const QString& text, int count) const;

    LoadedTokenizer m_loaded;
    ml::TransformerShape m_shape;
};

} // namespace epilogue
