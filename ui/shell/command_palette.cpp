#include "ui/shell/command_palette.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/glossary.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>

namespace epilogue {

CommandPalette::CommandPalette(QWidget* window)
    : QDialog(window), m_commands(commandsOf(*window)),
      m_search(named(new QLineEdit, "commandSearch", tr("Search commands and terms"))),
      m_model(
          new TextTableModel({{.title = tr("Command or term")}, {.title = tr("Shortcut or meaning")}}, this)),
      m_table(named(makeTable(m_model), "commands", tr("Commands"))) {
    constexpr QSize size(820, 460);
    constexpr int commandWidth = 320;
    setWindowTitle(tr("Commands and Shortcuts"));
    for (const auto& [name, meaning] : glossary()) {
        m_commands.push_back({.text = name, .detail = meaning});
    }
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
