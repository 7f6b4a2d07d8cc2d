#include "ui/widgets/controls.h"

#include "ui/widgets/table_export.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>
#include <QTableView>
#include <QToolButton>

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

void setRole(QWidget* widget, Role role) {
    constexpr std::array names{"",      "title",   "verdict", "heading", "muted", "story",  "large",
                               "error", "primary", "card",    "side",    "bar",   "notice", "failure"};
    widget->setProperty("role", QString::fromLatin1(names.at(static_cast<std::size_t>(role))));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->polish(widget);
    }
}

QLabel* makeLabel(const QString& text, Role role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, Role role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // Else one long word, such as a path, would widen the window.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QLabel* makeRichParagraph() {
    QLabel* label = makeParagraph();
    label->setTextFormat(Qt::RichText);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QPushButton* makeButton(const char* objectName, const QString& text, Role role) {
    auto* button = new QPushButton(text);
    button->setObjectName(QLatin1StringView(objectName));
    setRole(button, role);
    return button;
}

QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setText(action->text());
    button->setObjectName(action->objectName() + "Button"_L1);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Minimum);
    return button;
}

QSpinBox* makeSpinBox(const char* name, const QString& help, int minimum, int maximum) {
    QSpinBox* box = named(new QSpinBox, name, {});
    box->setRange(minimum, maximum);
    box->setValue(1);
    box->setToolTip(plainTooltip(help));
    return box;
}

QFrame* makeFrame(Role role, QLayout* layout, int margin) {
    auto* frame = new QFrame;
    setRole(frame, role);
    frame->setLayout(withMargin(layout, margin));
    return frame;
}

QScrollArea* makeScrollArea(QLayout* layout) {
    auto* contents = new QWidget;
    contents->setLayout(layout);
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QTableView* makeTable(QAbstractItemModel* model) {
    auto* table = new QTableView;
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

QTableView* makeCompactTable(QAbstractItemModel* model) {
    QTableView* table = makeTable(model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->horizontalHeader()->setResizeContentsPrecision(100);
    // Rows that arrive while the table is being shown are otherwise not measured.
    QObject::connect(
        model, &QAbstractItemModel::rowsInserted, table,
        [table] { QMetaObject::invokeMethod(table->horizontalHeader(), "resizeSections"); },
        Qt::QueuedConnection);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + space::normal);
    offerTableExport(table);
    return table;
}

void addSortShortcut(QWidget* owner, QTableView* table) {
    QObject::connect(makeAction(owner, "sort", Tr::tr("Sort by This Column"), {Qt::CTRL | Qt::Key_T}),
                     &QAction::triggered, table, [table] {
                         QHeaderView* header = table->horizontalHeader();
                         const int section = std::max(table->currentIndex().column(), 0);
                         const bool reverse = header->sortIndicatorSection() == section &&
                                              header->sortIndicatorOrder() == Qt::AscendingOrder;
                         header->setSortIndicator(section,
                                                  reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
                     });
}

QWidget* makeDialogButtons(QDialog* dialog, QPushButton* accept) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, dialog);
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QAction* makeAction(QWidget* owner, const char* objectName, const QString& text,
                    const QList<QKeySequence>& shortcuts) {
    auto* action = new QAction(text, owner);
    action->setObjectName(QLatin1StringView(objectName));
    action->setShortcuts(shortcuts);
    if (!shortcuts.isEmpty()) {
        action->setToolTip(
            u"%1 (%2)"_s.arg(action->iconText(), shortcuts.front().toString(QKeySequence::NativeText)));
    }
    owner->addAction(action);
    return action;
}

void addContextAction(QWidget* widget, const char* objectName, const QString& text,
                      const QKeySequence& shortcut, const std::function<void()>& perform) {
    QAction* action = makeAction(widget, objectName, text, {shortcut});
    action->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(action, &QAction::triggered, widget, perform);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    widget->setFocusPolicy(Qt::StrongFocus);
}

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

QString colouredHtml(const QString& text, const QColor& colour) {
    return "<span style='color:%1'>%2</span>"_L1.arg(colour.name(), text.toHtmlEscaped());
}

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
