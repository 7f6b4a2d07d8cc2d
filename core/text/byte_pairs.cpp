#include "core/text/byte_pairs.h"

#include "core/base/error.h"

#include <queue>

#include <numeric>

namespace epilogue {
// White space is spelt out, since PCRE's \s has one more.
QString BytePairs::gpt2Pattern() {
    return uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^%1\p{L}\p{N}]+|[%1]+(?![^%1])|[%1]+)"_s.arg(
        uR"(\t-\r\x{85}\p{Z})"_s);
}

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

BytePairs::BytePairs(PieceIds ids, const std::vector<Merge>& merges, const Options& options)
    : m_ids(std::move(ids)), m_options(options) {
    for (const QString& pattern : options.patterns) {
        if (!m_patterns.emplace_back(pattern, QRegularExpression::UseUnicodePropertiesOption).isValid()) {
            throw Error(Tr::tr("its pattern “%1” is not valid").arg(pattern));
        }
    }
    const auto idOf = [this](const QString& piece) {
        if (!m_ids.contains(piece)) {
            throw Error(Tr::tr("its vocabulary lacks the piece “%1”").arg(piece));
        }
        return m_ids.value(piece);
    };
    for (int byte = 0; byte < std::ssize(m_bytes); ++byte) {
        const bool occursInUtf8 = byte != 0xC0 && byte != 0xC1 && byte < 0xF5;
        const QString piece = options.spellsCharacters
                                  ? u"<0x%1>"_s.arg(u"%1"_s.arg(byte, 2, 16, u'0').toUpper())
                                  : symbolOf(byte);
        m_bytes.at(byte) = occursInUtf8 && !options.mayLackBytes ? idOf(piece) : m_ids.value(piece, -1);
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

std::vector<QStringView> BytePairs::wordsOf(QStringView text) const {
    std::vector<QStringView> words{text};
    for (const QRegularExpression& pattern : m_patterns) {
        for (const QStringView word : std::exchange(words, {})) {
            qsizetype done = 0;
            for (const QRegularExpressionMatch& match : pattern.globalMatchView(word)) {
                words.push_back(word.sliced(done, match.capturedStart() - done));
                words.push_back(word.sliced(match.capturedStart(), match.capturedLength()));
                done = match.capturedEnd();
            }
            words.push_back(word.sliced(done));
        }
        std::erase_if(words, std::mem_fn(&QStringView::isEmpty));
    }
    return words;
}

std::vector<Piece> BytePairs::spell(QStringView word) const {
    if (m_options.keepsKnownWords) {
        QString symbols;
        std::ranges::for_each(word.toUtf8(),
                              [&](char byte) { symbols += symbolOf(static_cast<unsigned char>(byte)); });
        if (const int id = m_ids.value(symbols, -1); id >= 0) {
            return {{.id = id, .end = static_cast<int>(word.size())}};
        }
    }
    std::vector<Piece> pieces;
    forEachCodePoint(word, [&](char32_t character, int start, int end) {
        const QStringView own = word.sliced(start, end - start);
        if (const int id = m_options.spellsCharacters
                               ? m_ids.value(character == U' ' ? u"▁"_s : own.toString(), -1)
                               : -1;
            id >= 0) {
            pieces.push_back({.id = id, .start = start, .end = end});
            return;
        }
        for (const char byte : own.toUtf8()) {
            pieces.push_back(
                {.id = m_bytes.at(static_cast<unsigned char>(byte)), .start = start, .end = end});
        }
    });
    std::erase_if(pieces, [](const Piece& piece) { return piece.id < 0; });
    return pieces;
}

std::vector<Piece> BytePairs::split(const QString& text) const {
    const bool lacksSpace = m_options.leadingSpace == LeadingSpace::IfMissing && !text.startsWith(u' ');
    const int added =
        !text.isEmpty() && (lacksSpace || m_options.leadingSpace == LeadingSpace::Always) ? 1 : 0;
    QString valid(added, u' ');
    forEachCodePoint(text, [&](char32_t character, int, int) { valid += QChar::fromUcs4(character); });
    std::vector<Piece> pieces;
    for (const QStringView word : wordsOf(valid)) {
        const int offset = static_cast<int>(word.data() - valid.constData()) - added;
        std::vector<Piece> own = spell(word);
        merge(own);
        for (const Piece& piece : own) {
            pieces.push_back(
                {.id = piece.id, .start = std::max(offset + piece.start, 0), .end = offset + piece.end});
        }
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
