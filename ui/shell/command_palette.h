// A searchable list of all that can be done at the moment, with its shortcuts, and of the program's terms.
#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QTableView;

namespace epilogue {

class TextTableModel;

class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Collected from the window's own actions, buttons and tabs, so that it cannot fall out of date.
    explicit CommandPalette(QWidget* window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Command {
        QString text;
        QString detail;
        QPointer<QObject> target; ///< Null for a term.
        std::function<void()> perform;
    };

    void collect(QWidget& window);
    void add(const Command& command);
    void filter();
    void performCurrent();

    std::vector<Command> m_commands;
    QLineEdit* m_search;
    TextTableModel* m_model;
    QTableView* m_table;
};

} // namespace epilogue
