// Lays out a sentence's words as boxes, in the order in which its script is read.
#pragma once

#include <QFontMetrics>
#include <QRect>
#include <QStringList>

#include <vector>

namespace epilogue {

/// A box for each word, wrapping below `firstLine`. Words that run against the sentence, such as a Latin
/// name in Arabic, keep their own order.
[[nodiscard]] std::vector<QRect> flowWords(const QStringList& words, const QFontMetrics& metrics,
                                           const QRect& firstLine);

} // namespace epilogue
