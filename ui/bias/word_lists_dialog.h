// Edits the word lists that the negation and sentiment rules use.
#pragma once

#include "core/project/rules.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace epilogue {

class WordListsDialog : public QDialog {
    Q_OBJECT

public:
    WordListsDialog(const WordLists& initial, QWidget* parent);

    [[nodiscard]] WordLists lists() const;

private:
    void check();

    QPlainTextEdit* m_negation;
    QPlainTextEdit* m_valences;
    QLabel* m_problem;
    QPushButton* m_save;
};

} // namespace epilogue
