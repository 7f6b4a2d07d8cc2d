// Small factories that make controls look alike, carry names and show users' text as text.
#pragma once

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <variant>

class QAbstractItemModel;
class QDialog;
class QScrollArea;
class QSpinBox;
class QTableView;
class QToolButton;

namespace epilogue {

/// A look that resources/theme/style.qss defines.
enum class Role : std::uint8_t {
    Plain,
    Title,
    Verdict,
    Heading,
    Muted,
    Story,
    Large,
    Error,
    Primary,
    Card,
    Side,
    Bar,
    Notice,
    Failure
};

void setRole(QWidget* widget, Role role);

/// Gives a widget the name that tests find it by and the one that screen readers say.
template <class Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName) {
    widget->setObjectName(QLatin1StringView(objectName));
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Never reads its text as HTML.
QLabel* makeLabel(const QString& text = {}, Role role = Role::Plain);
/// A label that wraps and can be copied from.
QLabel* makeParagraph(const QString& text = {}, Role role = Role::Plain);
/// For HTML that the program builds. Whatever came from a user must go through toHtmlEscaped().
QLabel* makeRichParagraph();
QPushButton* makeButton(const char* objectName, const QString& text, Role role = Role::Plain);
QToolButton* makeButton(QAction* action);
/// It starts at 1.
QSpinBox* makeSpinBox(const char* name, const QString& help, int minimum, int maximum);
QFrame* makeFrame(Role role, QLayout* layout, int margin);
QScrollArea* makeScrollArea(QLayout* layout);
/// Selects whole rows, and leaves Tab to move the focus.
QTableView* makeTable(QAbstractItemModel* model);
/// With rows of one line. The first column takes the room that the others leave. It can be copied and saved.
QTableView* makeCompactTable(QAbstractItemModel* model);
/// Headers take no keyboard focus, so Ctrl+T sorts by the current column.
void addSortShortcut(QWidget* owner, QTableView* table);
/// Cancel, and the button that accepts the dialog.
QWidget* makeDialogButtons(QDialog* dialog, QPushButton* accept);

/// An action that `owner` triggers by its shortcuts while it is visible.
QAction* makeAction(QWidget* owner, const char* objectName, const QString& text,
                    const QList<QKeySequence>& shortcuts = {});

/// For the widget's context menu. Its shortcut works while the widget has the focus, which it can then take.
void addContextAction(QWidget* widget, const char* objectName, const QString& text,
                      const QKeySequence& shortcut, const std::function<void()>& perform);

/// Tooltips guess whether their text is HTML. This settles it.
[[nodiscard]] QString plainTooltip(const QString& text);
/// `html` must already be escaped. <b> would thicken a variable font twice over.
[[nodiscard]] QString strongHtml(const QString& html);
[[nodiscard]] QString colouredHtml(const QString& text, const QColor& colour);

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
