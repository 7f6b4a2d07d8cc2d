// The unit of every dataset: a plot, its candidate endings and perhaps the right one.
#pragma once

#include <QStringList>

#include <optional>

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

} // namespace epilogue
