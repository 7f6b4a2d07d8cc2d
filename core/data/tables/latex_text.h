// Users' text for LaTeX.
#pragma once

#include <QString>

namespace epilogue {

/// On one line, and with whatever LaTeX would read as a command escaped. Letters of any script are kept.
[[nodiscard]] QString latexText(const QString& text);

} // namespace epilogue
