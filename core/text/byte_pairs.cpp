#include "core/text/byte_pairs.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <queue>

#include <numeric>

namespace epilogue {
namespace {

/// GPT-2's rule for cutting text into words. White space is spelt out, since PCRE's \s has one more.
const QRegularExpression& wordPattern() {
    static const QRegularExpression pattern(
        uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|[%1]+(?![^%1])|[%1]+)"_s.arg(
            uR"(\t-\r\x{85}\p{Z})"_s));
    return pattern;
}

} // namespace

QChar BytePairs::symbolOf(int byte) {
    const auto printable = [](int value) {
        return (value > 0x20 && value < 0x7F) || (value > 0xA0 && value != 0xAD);
    };
    int unprintableBefore = 0;
    for (int earlier = 0; earlier < byte; ++earlier) {
        unprintableBefore += printable(earlier) ? 0 : 1;
    }
    return QChar(printable(byte) ? byte : 0x100 + unprintableBefore);
}

BytePairs::BytePairs(PieceIds ids, const std::vector<Merge>& merges, bool addsLeadingSpace)
    : m_ids(std::move(ids)), m_addsLeadingSpace(addsLeadingSpace) {
    const auto idOf = [this](const QString& piece) {
        if (!m_ids.contains(piece)) {
            throw Error(Tr::tr("its vocabulary lacks the piece “%1”").arg(piece));
        }
        return m_ids.value(piece);
    };
    for (int byte = 0; byte < std::ssize(m_bytes); ++byte) {
        const bool occursInUtf8 = byte != 0xC0 && byte != 0xC1 && byte < 0xF5;
        m_bytes.at(byte) = occursInUtf8 ? idOf(symbolOf(byte)) : 0;
    }
    for (int rank = 0; rank < std::ssize(merges); ++rank) {
        const auto& [left, right] = merges[rank];
        m_rules.insert({idOf(left), idOf(right)}, {.rank = rank, .result = idOf(left + right)});
    }
}

// With a heap and a linked list, so that one endless word costs n log n.
void BytePairs::merge(std::vector<Piece>& word) const {
    constexpr int gone = -1;
    const int count = static_cast<int>(word.size());
    std::vector<int> next(count);
    std::vector<int> previous(count);
    std::iota(next.begin(), next.end(), 1);
    std::iota(previous.begin(), previous.end(), -1);
    const auto ruleAt = [&](int left) {
        return left >= 0 && next[left] < count ? m_rules.constFind({word[left].id, word[next[left]].id})
                                               : m_rules.cend();
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> due;
    const auto consider = [&](int left) {
        if (const auto rule = ruleAt(left); rule != m_rules.cend()) {
            due.emplace(rule->rank, left);
        }
    };
    for (int left = 0; left < count; ++left) {
        consider(left);
    }
    while (!due.empty()) {
        const auto [rank, left] = due.top();
        due.pop();
        if (const auto rule = ruleAt(left); rule != m_rules.cend() && rule->rank == rank) {
            const int right = next[left];
            word[left] = {.id = rule->result, .start = word[left].start, .end = word[right].end};
            word[right].id = gone;
            next[left] = next[right];
            if (next[left] < count) {
                previous[next[left]] = left;
            }
            consider(previous[left]);
            consider(left);
        }
    }
    std::erase_if(word, [](const Piece& piece) { return piece.id == gone; });
}

std::vector<Piece> BytePairs::split(const QString& text) const {
    const int added = m_addsLeadingSpace && !text.isEmpty() && !text.startsWith(u' ') ? 1 : 0;
    QString valid(added, u' ');
    forEachCodePoint(text, [&](char32_t character, int, int) { valid += QChar::fromUcs4(character); });
    std::vector<Piece> pieces;
    for (const QRegularExpressionMatch& match : wordPattern().globalMatch(valid)) {
        const int offset = static_cast<int>(match.capturedStart()) - added;
        std::vector<Piece> word;
        forEachCodePoint(match.capturedView(), [&](char32_t /*character*/, int start, int end) {
            for (const char byte : match.capturedView().sliced(start, end - start).toUtf8()) {
                word.push_back({.id = m_bytes.at(static_cast<unsigned char>(byte)),
                                .start = std::max(offset + start, 0),
                                .end = offset + end});
            }
        });
        merge(word);
        pieces.insert(pieces.end(), word.begin(), word.end());
    }
    return pieces;
}

QStringList BytePairs::wordStarts() const {
    const QChar space = symbolOf(' ');
    QStringList words;
    for (const QString& piece : piecesIn(m_ids)) {
        // A printable ASCII byte is its own symbol.
        if (piece.startsWith(space) &&
            std::ranges::all_of(piece.sliced(1), [](QChar symbol) { return symbol.unicode() < 0x7F; })) {
            words.append(piece.sliced(1));
        }
    }
    return words;
}

} // namespace epilogue
