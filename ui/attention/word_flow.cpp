#include "ui/attention/word_flow.h"

#include <algorithm>
#include <optional>
#include <span>

namespace epilogue {
namespace {

constexpr int padding = 2;
constexpr int gap = 1;

/// None for digits and punctuation, which follow the words around them.
std::optional<bool> readsFromTheRight(const QString& word) {
    const bool hasLetter = std::ranges::any_of(word, [](QChar character) { return character.isLetter(); });
    return hasLetter ? std::optional(word.isRightToLeft()) : std::nullopt;
}

void mirror(std::span<QRect> boxes, int left, int right) {
    for (QRect& box : boxes) {
        box.moveRight(left + right - box.left());
    }
}

std::vector<QRect> wrapFromTheLeft(const QStringList& words, const QFontMetrics& metrics,
                                   const QRect& firstLine) {
    std::vector<QRect> boxes;
    QPoint next = firstLine.topLeft();
    for (const QString& word : words) {
        const int width = std::min(metrics.horizontalAdvance(word) + (2 * padding), firstLine.width());
        if (next.x() + width > firstLine.left() + firstLine.width()) {
            next = {firstLine.left(), next.y() + firstLine.height() + gap};
        }
        boxes.emplace_back(next, QSize(width, firstLine.height()));
        next.rx() += width + gap;
    }
    return boxes;
}

} // namespace

std::vector<QRect> flowWords(const QStringList& words, const QFontMetrics& metrics, const QRect& firstLine) {
    std::vector<QRect> boxes = wrapFromTheLeft(words, metrics, firstLine);
    const bool fromTheRight = words.join(u' ').isRightToLeft();
    for (qsizetype first = 0; first < words.size(); ++first) {
        if (readsFromTheRight(words[first]) != !fromTheRight) {
            continue;
        }
        qsizetype last = first;
        for (qsizetype word = first; word < words.size() && boxes[word].top() == boxes[first].top() &&
                                     readsFromTheRight(words[word]) != fromTheRight;
             ++word) {
            last = readsFromTheRight(words[word]).has_value() ? word : last;
        }
        mirror(std::span(boxes).subspan(first, last - first + 1), boxes[first].left(), boxes[last].right());
        first = last;
    }
    if (fromTheRight) {
        mirror(boxes, firstLine.left(), firstLine.right());
    }
    return boxes;
}

} // namespace epilogue
