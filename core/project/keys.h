// Enumerators as the words that the project file keeps them by.
#pragma once

#include <QString>

#include <algorithm>
#include <optional>
#include <span>

namespace epilogue {

/// `keys` are in the order of the enumerators.
template <class Enum>
[[nodiscard]] std::optional<Enum> fromKey(std::span<const QLatin1StringView> keys, const QString& key) {
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Enum>(found - keys.begin()));
}

} // namespace epilogue
