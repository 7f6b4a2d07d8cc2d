#include "ui/widgets/rich_text.h"

#include "core/base/tr.h"

#include <QStringList>

#include <algorithm>

namespace epilogue {

QString plainTooltip(const QString& text) {
    // Qt wraps HTML tooltips very narrowly, which only suits a paragraph.
    constexpr int longestLine = 70;
    const bool wraps =
        std::ranges::any_of(text.split(u'\n'), [](const QString& line) { return line.size() > longestLine; });
    const auto markup = wraps ? "<p>%1</p>"_L1 : "<p style='white-space:pre'>%1</p>"_L1;
    return text.isEmpty() ? text : markup.arg(text.toHtmlEscaped().replace(u'\n', "<br>"_L1));
}

QString strongHtml(const QString& html) {
    return "<span style='font-weight:600'>%1</span>"_L1.arg(html);
}

QString isolatedHtml(const QString& text) {
    return text.isRightToLeft() ? "&#x2067;%1&#x2069;"_L1.arg(text.toHtmlEscaped()) : text.toHtmlEscaped();
}

QString colouredHtml(const QString& text, const QColor& colour) {
    return "<span style='color:%1'>%2</span>"_L1.arg(colour.name(), text.toHtmlEscaped());
}

} // namespace epilogue
