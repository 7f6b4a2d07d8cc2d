// One prompt in large text, with the optional confidence, tags and note.
#pragma once

#include "core/study/questionnaire.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace epilogue {

class TrialView : public QWidget {
    Q_OBJECT

public:
    explicit TrialView(const QStringList& tags);

    void setPrompt(const Prompt& prompt);

Q_SIGNALS:
    /// Without its time.
    void answered(const epilogue::Response& response);

private:
    void addChoice();
    void choose(int side);
    QLayout* addToggles(const QStringList& labels, QStringView keys, std::vector<QPushButton*>& buttons);

    QStringList m_tags;
    int m_sides = 0;
    QLabel* m_question;
    QLabel* m_plot;
    QGridLayout* m_grid;
    std::vector<std::pair<QPushButton*, QLabel*>> m_choices;
    std::vector<QPushButton*> m_confidences;
    std::vector<QPushButton*> m_tagButtons;
    QLineEdit* m_note;
};

} // namespace epilogue
