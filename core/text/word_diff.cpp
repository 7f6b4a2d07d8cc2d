#include "core/text/word_diff.h"

#include "core/text/tokenizer.h"

namespace epilogue {
namespace {

/// Each token with the space before it, so that nothing of the text is left out.
QStringList spacedTokens(const QString& text) {
    QStringList pieces;
    qsizetype done = 0;
    for (const Token& token : tokenize(text)) {
        pieces += text.mid(done, token.start + token.length - done);
        done = token.start + token.length;
    }
    return done < text.size() ? pieces << text.sliced(done) : pieces;
}

} // namespace

std::vector<DiffRun> wordDiff(const QString& before, const QString& after) {
    constexpr qsizetype mostCells = 16'000'000;
    const QStringList old = spacedTokens(before);
    const QStringList fresh = spacedTokens(after);
    if (old.size() * fresh.size() > mostCells) {
        return before == after ? std::vector<DiffRun>{{.text = before}}
                               : std::vector<DiffRun>{{.kind = DiffRun::Kind::Removed, .text = before},
                                                      {.kind = DiffRun::Kind::Added, .text = after}};
    }
    // The length of the longest common subsequence of what follows each two places.
    std::vector common(old.size() + 1, std::vector<int>(fresh.size() + 1));
    for (qsizetype row = old.size() - 1; row >= 0; --row) {
        for (qsizetype column = fresh.size() - 1; column >= 0; --column) {
            common[row][column] = old[row] == fresh[column]
                                      ? common[row + 1][column + 1] + 1
                                      : std::max(common[row + 1][column], common[row][column + 1]);
        }
    }
    std::vector<DiffRun> runs;
    const auto append = [&](DiffRun::Kind kind, const QString& text) {
        (runs.empty() || runs.back().kind != kind ? runs.emplace_back(kind) : runs.back()).text += text;
    };
    for (qsizetype row = 0, column = 0; row < old.size() || column < fresh.size();) {
        const bool bothLeft = row < old.size() && column < fresh.size();
        if (bothLeft && old[row] == fresh[column]) {
            append(DiffRun::Kind::Same, old[row++]);
            ++column;
        } else if (bothLeft ? common[row + 1][column] >= common[row][column + 1] : row < old.size()) {
            append(DiffRun::Kind::Removed, old[row++]);
        } else {
            append(DiffRun::Kind::Added, fresh[column++]);
        }
    }
    return runs;
}

} // namespace epilogue
