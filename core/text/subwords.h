// The tokenizers of pretrained transformers. Text that spells a special token, such as [SEP], stays text.
#pragma once

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace epilogue {

struct Piece {
    int id = 0;
    int start = 0; ///< In UTF-16 units of the original text.
    int end = 0;

    bool operator==(const Piece&) const = default;
};

class SubwordTokenizer {
public:
    SubwordTokenizer() = default;
    virtual ~SubwordTokenizer() = default;
    Q_DISABLE_COPY_MOVE(SubwordTokenizer)

    /// Safe to call from several threads.
    [[nodiscard]] virtual std::vector<Piece> split(const QString& text) const = 0;
    /// The pieces that can start a word, as text, roughly the most frequent first.
    [[nodiscard]] virtual QStringList wordStarts() const = 0;
};

using PieceIds = QHash<QString, int>;

/// In the order of their ids.
[[nodiscard]] inline QStringList piecesIn(const PieceIds& ids) {
    QStringList pieces = ids.keys();
    std::ranges::sort(pieces, {}, [&](const QString& piece) { return ids.value(piece); });
    return pieces;
}

/// Calls `use` with each code point and where it starts and ends. Half a surrogate pair becomes U+FFFD.
template <class Use>
void forEachCodePoint(QStringView text, const Use& use) {
    for (int index = 0; index < text.size();) {
        const bool paired =
            text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate();
        const char32_t single = text[index].isSurrogate() ? U'\uFFFD' : text[index].unicode();
        const int end = index + (paired ? 2 : 1);
        use(paired ? QChar::surrogateToUcs4(text[index], text[index + 1]) : single, index, end);
        index = end;
    }
}

} // namespace epilogue
