// Reads word vectors in GloVe's text layout: a word and its values on each line.
#pragma once

#include "core/base/progress.h"

#include <QSet>
#include <QStringList>

#include <vector>

namespace epilogue {

struct WordVectors {
    QStringList words; ///< Lower-cased and distinct.
    int size = 0;
    std::vector<float> values; ///< `size` for each word.
    QStringList warnings;
};

/// Keeps the `wanted` words and the `leading` first ones, which in GloVe are the most frequent.
[[nodiscard]] WordVectors readWordVectors(const QString& path, const QSet<QString>& wanted, int leading,
                                          const Monitor& monitor = {});

} // namespace epilogue
