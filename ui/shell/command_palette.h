// A searchable list of the commands, with their shortcuts, and of the program's terms.
#pragma once

#include "ui/shell/commands.h"

#include <QDialog>

class QLineEdit;
class QTableView;

namespace epilogue {

class TextTableModel;

class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void performCurrent();

    std::vector<Command> m_commands; ///< A term has no target.
    QLineEdit* m_search;
    TextTableModel* m_model;
    QTableView* m_table;
};

} // namespace epilogue
