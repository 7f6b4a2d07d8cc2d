#include "core/pretrained/text_encoder.h"

namespace epilogue {
namespace {

void append(ml::WordIds& ids, const std::vector<Piece>& pieces) {
    std::ranges::transform(pieces, std::back_inserter(ids), &Piece::id);
}

} // namespace

std::vector<Piece> TextEncoder::firstPieces(const QString& text, int count) const {
    std::vector<Piece> pieces = tokenizer().split(text);
    pieces.resize(std::min<std::size_t>(pieces.size(), count));
    return pieces;
}

std::vector<Piece> TextEncoder::lastPieces(const QString& text, int count) const {
    const std::vector<Piece> pieces = tokenizer().split(text);
    return {pieces.end() - std::min<std::ptrdiff_t>(std::ssize(pieces), count), pieces.end()};
}

ml::TokenSequence TextEncoder::single(const QString& text, int limit) const {
    ml::TokenSequence tokens{.ids = {m_loaded.opening}};
    append(tokens.ids, firstPieces(text, std::min(limit, m_shape.longestInput()) - 2));
    tokens.ids.push_back(m_loaded.closing);
    return tokens;
}

EncodedPair TextEncoder::pair(const QString& first, const QString& second, int limit) const {
    const int dividers = m_shape.dividers();
    const int room = std::min(limit, m_shape.longestInput()) - dividers - 2;
    const int firstLength = static_cast<int>(tokenizer().split(first).size());
    const std::vector<Piece> tail = firstPieces(m_shape.causal() && !first.isEmpty() ? u' ' + second : second,
                                                std::max(room / 2, room - firstLength));
    EncodedPair encoded{.tokens = {.ids = {m_loaded.opening}},
                        .firstPieces = lastPieces(first, room - static_cast<int>(tail.size()))};
    ml::WordIds& ids = encoded.tokens.ids;
    append(ids, encoded.firstPieces);
    ids.insert(ids.end(), dividers, m_loaded.closing);
    encoded.tokens.secondStart = static_cast<int>(ids.size());
    append(ids, tail);
    ids.push_back(m_loaded.closing);
    return encoded;
}

ml::Continuations TextEncoder::continuations(const QString& context, const QStringList& endings,
                                             int limit) const {
    const int room = std::min(limit, m_shape.longestInput()) - 1;
    ml::Continuations story{.context = {m_loaded.opening}};
    const int contextLength = static_cast<int>(tokenizer().split(context).size());
    int longest = 0;
    for (const QString& ending : endings) {
        append(story.endings.emplace_back(), firstPieces(context.isEmpty() ? ending : u' ' + ending,
                                                         std::max(room / 2, room - contextLength)));
        longest = std::max(longest, static_cast<int>(story.endings.back().size()));
    }
    append(story.context, lastPieces(context, room - longest));
    return story;
}

} // namespace epilogue
