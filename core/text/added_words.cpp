#include "core/text/added_words.h"

#include "core/base/tr.h"

#include <QTextBoundaryFinder>

namespace epilogue {

WithAddedWords::WithAddedWords(std::shared_ptr<const SubwordTokenizer> model, PieceIds added, bool composes)
    : m_model(std::move(model)), m_added(std::move(added)), m_composes(composes) {
    m_added.remove({});
    QStringList words = m_added.keys();
    // The first alternative that matches is taken, and that must be the longest.
    std::ranges::sort(words, std::greater(), &QString::size);
    std::ranges::for_each(words, [](QString& word) { word = QRegularExpression::escape(word); });
    m_anyAdded.setPattern(words.isEmpty() ? u"(?!)"_s : words.join(u'|'));
}

std::vector<Piece> WithAddedWords::splitAsItIs(const QString& text) const {
    std::vector<Piece> pieces;
    int done = 0;
    const auto splitUntil = [&](int end) {
        for (const Piece& piece : m_model->split(text.sliced(done, end - done))) {
            pieces.push_back({.id = piece.id, .start = done + piece.start, .end = done + piece.end});
        }
    };
    for (const QRegularExpressionMatch& match : m_anyAdded.globalMatch(text)) {
        const int start = static_cast<int>(match.capturedStart());
        splitUntil(start);
        done = static_cast<int>(match.capturedEnd());
        pieces.push_back({.id = m_added.value(match.captured()), .start = start, .end = done});
    }
    splitUntil(static_cast<int>(text.size()));
    return pieces;
}

std::vector<Piece> WithAddedWords::split(const QString& text) const {
    if (!m_composes || text.normalized(QString::NormalizationForm_C) == text) {
        return splitAsItIs(text);
    }
    QString composed;
    std::vector<Piece> origins; // For each unit of the composed text, the character that it came from.
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (int start = 0; start < text.size(); start = static_cast<int>(characters.position())) {
        const int end = static_cast<int>(characters.toNextBoundary());
        composed += text.sliced(start, end - start).normalized(QString::NormalizationForm_C);
        origins.resize(composed.size(), {.start = start, .end = end});
    }
    std::vector<Piece> pieces = splitAsItIs(composed);
    for (Piece& piece : pieces) {
        piece = {.id = piece.id,
                 .start = origins.at(piece.start).start,
                 .end = origins.at(std::max(piece.end - 1, piece.start)).end};
    }
    return pieces;
}

} // namespace epilogue
