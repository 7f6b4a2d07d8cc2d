#include "ui/shell/command_palette.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTableView>

namespace epilogue {
namespace {

QString withoutMnemonic(const QString& text) {
    return QAction(text).iconText();
}

bool isAtHand(const QAction& action) {
    return action.isEnabled() && !action.text().isEmpty() && action.menu() == nullptr &&
           std::ranges::any_of(action.associatedObjects(), [](QObject* owner) {
               const auto* widget = qobject_cast<QWidget*>(owner);
               return qobject_cast<QMenu*>(owner) != nullptr || (widget != nullptr && widget->isVisible());
           });
}

} // namespace

CommandPalette::CommandPalette(QWidget* window)
    : QDialog(window), m_search(named(new QLineEdit, "commandSearch", tr("Search commands and terms"))),
      m_model(
          new TextTableModel({{.title = tr("Command or term")}, {.title = tr("Shortcut or meaning")}}, this)),
      m_table(named(makeTable(m_model), "commands", tr("Commands"))) {
    constexpr QSize size(820, 460);
    constexpr int commandWidth = 320;
    setWindowTitle(tr("Commands and Shortcuts"));
    collect(*window);
    m_search->setPlaceholderText(m_search->accessibleName());
    m_table->setWordWrap(true);
    m_table->setColumnWidth(0, commandWidth);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setLayout(withMargin(column({m_search, m_table,
                                 makeParagraph(tr("The arrow keys step through curves, bars and heatmaps. On "
                                                  "curves, + and − zoom and 0 shows everything."),
                                               Role::Muted)}),
                         space::wide));
    resize(size);
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::performCurrent);
    connect(m_table, &QTableView::activated, this, &CommandPalette::performCurrent);
    filter();
}

void CommandPalette::collect(QWidget& window) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (isAtHand(*action)) {
            // Every table and chart has the same two, so those say whose they are.
            const auto* owner = qobject_cast<QWidget*>(action->parent());
            const bool shared = action->shortcutContext() == Qt::WidgetShortcut && owner != nullptr;
            add({.text = shared ? tr("%1: %2").arg(action->iconText(), owner->accessibleName())
                                : action->iconText(),
                 .detail = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                 .target = action,
                 .perform = [action] { action->trigger(); }});
        }
    }
    for (QPushButton* button : window.findChildren<QPushButton*>()) {
        if (button->isVisible() && button->isEnabled()) {
            add({.text = withoutMnemonic(button->text()),
                 .detail = button->shortcut().toString(QKeySequence::NativeText),
                 .target = button,
                 .perform = [button] { button->click(); }});
        }
    }
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (!tabs->isTabVisible(tab) || !tabs->isTabEnabled(tab)) {
                continue;
            }
            add({.text = withoutMnemonic(tabs->tabText(tab)), .target = tabs, .perform = [tabs, tab] {
                     tabs->setCurrentIndex(tab);
                 }});
        }
    }
    for (const auto& [name, meaning] : glossary()) {
        m_commands.push_back({.text = name, .detail = meaning});
    }
}

void CommandPalette::add(const Command& command) {
    if (std::ranges::count(m_commands, command.text, &Command::text) == 0) {
        m_commands.push_back(command);
    }
}

void CommandPalette::filter() {
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    std::vector<TextTableModel::Row> rows;
    for (const Command& command : m_commands) {
        const QString searched = command.text + u' ' + command.detail;
        if (std::ranges::all_of(
                words, [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); })) {
            rows.push_back({.key = &command - m_commands.data(), .cells = {command.text, command.detail}});
        }
    }
    m_model->resetRows(rows);
    m_table->selectRow(0);
}

void CommandPalette::performCurrent() {
    const QModelIndex current = m_table->currentIndex();
    if (const Command* command = current.isValid() ? &m_commands.at(m_model->keyAt(current.row())) : nullptr;
        command != nullptr && command->target) {
        // Once this dialog has gone, since the command may open another.
        QMetaObject::invokeMethod(command->target, command->perform, Qt::QueuedConnection);
        accept();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_table->selectRow(m_table->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1));
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace epilogue
