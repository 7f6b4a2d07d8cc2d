// The three colours that mean the same on every page.
#pragma once

#include "ui/widgets/theme.h"

namespace epilogue {

enum class SystemGroup : std::uint8_t { ReadsStory, EndingsOnly, People };

[[nodiscard]] inline QColor colourOf(SystemGroup group) {
    return colours().series.at(static_cast<std::size_t>(group));
}

} // namespace epilogue
