// Reads the Stanford Sentiment Treebank's sentences with their labels.
#pragma once

#include <QStringList>

#include <vector>

namespace epilogue {

struct SentimentExample {
    QString text;
    int label = 0; ///< From 0, very negative, to 4, very positive.
};

/// A tree on each line, labelled 0 to 4, or fastText's "__label__N sentence", labelled 1 to 5.
/// Throws at the first bad line, naming it.
[[nodiscard]] std::vector<SentimentExample> readTreebank(const QString& path);

} // namespace epilogue
