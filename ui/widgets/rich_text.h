// Pieces of HTML for labels and tooltips, in which users' text stays text.
#pragma once

#include <QColor>
#include <QString>

namespace epilogue {

/// Tooltips guess whether their text is HTML. This settles it.
[[nodiscard]] QString plainTooltip(const QString& text);
/// `html` must already be escaped. <b> would thicken a variable font twice over.
[[nodiscard]] QString strongHtml(const QString& html);
/// Text that keeps the direction of its own script within a line of another.
[[nodiscard]] QString isolatedHtml(const QString& text);
[[nodiscard]] QString colouredHtml(const QString& text, const QColor& colour);

} // namespace epilogue
