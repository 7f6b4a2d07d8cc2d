// The unit of every dataset: a plot, its candidate endings and perhaps the right one.
#pragma once

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>

namespace epilogue {

inline constexpr int maxEndings = 26;

/// How an ending belongs to its plot.
enum class ItemForm : std::uint8_t {
    Story,    ///< It follows the plot.
    Question, ///< It answers the plot, and is called an option.
    Blank,    ///< It takes the place of the plot's first underscores.
    Middle,   ///< It stands before the plot's last sentence.
};

/// What else a file says of an item, such as its subject or writer. No value is empty.
using Fields = QMap<QString, QString>;

/// The field of an item whose endings an import has shuffled: the number that each had in its file.
inline constexpr QLatin1StringView originalOrderField("original_order");

/// The field of an item that has another's endings, and a plot for which a different one is right: the
/// other's id.
inline constexpr QLatin1StringView mirrorField("mirror_of");
/// The field of an item that holds a language model's text: the model's name.
inline constexpr QLatin1StringView modelWrittenField("model_written");

struct Item {
    QString id;
    QString title;
    QStringList plot;
    QStringList endings;
    std::optional<int> answer; ///< Counts from 0 in code, and from 1 wherever users see it.

    ItemForm form = ItemForm::Story;
    Fields fields;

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
