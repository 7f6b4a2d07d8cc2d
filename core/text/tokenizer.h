// Lower-cased, Treebank-style tokens that remember where in the text they came from.
#pragma once

#include <QStringList>

#include <vector>

namespace epilogue {

struct Token {
    QString text;
    int start = 0; ///< In UTF-16 units of the original text.
    int length = 0;

    bool operator==(const Token&) const = default;
};

/// Words, single punctuation marks, "n't" and clitics such as "'s". In scripts written without spaces,
/// such as Chinese, each character is a token.
[[nodiscard]] std::vector<Token> tokenize(QStringView text);
[[nodiscard]] QStringList tokenTexts(QStringView text);

/// Only the letters and digits, lower-cased: what two texts must share to count as the same.
[[nodiscard]] QString comparisonKey(QStringView text);

/// Puts spaces around each character of a script written without them, for word-based indexes.
[[nodiscard]] QString withWordBreaks(const QString& text);

} // namespace epilogue
