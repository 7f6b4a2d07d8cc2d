// Rows and columns of widgets, written as lists.
#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>

#include <variant>

namespace epilogue {

struct Stretch {};

struct LayoutPart {
    LayoutPart(QWidget* widget, int stretchFactor = 0) : part(widget), stretch(stretchFactor) {}
    LayoutPart(QLayout* layout, int stretchFactor = 0) : part(layout), stretch(stretchFactor) {}
    LayoutPart(Stretch /*space*/) : part(Stretch{}), stretch(1) {}

    std::variant<QWidget*, QLayout*, Stretch> part;
    int stretch;
};

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = space::normal);
QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = space::normal);
QLayout* withMargin(QLayout* layout, int margin);

} // namespace epilogue
