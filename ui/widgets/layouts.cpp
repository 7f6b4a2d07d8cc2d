#include "ui/widgets/layouts.h"

namespace epilogue {
namespace {

QBoxLayout* filled(QBoxLayout* layout, std::initializer_list<LayoutPart> parts, int spacing) {
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const auto& [part, stretch] : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part)) {
            layout->addWidget(*widget, stretch);
        } else if (const auto* inner = std::get_if<QLayout*>(&part)) {
            layout->addLayout(*inner, stretch);
        } else {
            layout->addStretch(stretch);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing) {
    return filled(new QHBoxLayout, parts, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing) {
    return filled(new QVBoxLayout, parts, spacing);
}

QLayout* withMargin(QLayout* layout, int margin) {
    layout->setContentsMargins(margin, margin, margin, margin);
    return layout;
}

} // namespace epilogue
