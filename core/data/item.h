// The unit of every dataset: a plot, its candidate endings and perhaps the right one.
#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <stdexcept>

namespace epilogue {

inline constexpr int maxEndings = 26;

struct Item {
    QString id;
    QString title;
    QStringList plot;
    QStringList endings;
    std::optional<int> answer; ///< Counts from 0 in code, and from 1 wherever users see it.

    bool operator==(const Item&) const = default;
};

/// For an item that is known to have one.
[[nodiscard]] inline int answerOf(const Item& item) {
    if (!item.answer) {
        throw std::logic_error("an item without an answer was taken for a labelled one");
    }
    return *item.answer;
}

[[nodiscard]] inline QStringList sentencesOf(std::span<const Item> items, bool withPlots) {
    QStringList sentences;
    for (const Item& item : items) {
        sentences += withPlots ? item.plot + item.endings : item.endings;
    }
    return sentences;
}

} // namespace epilogue
