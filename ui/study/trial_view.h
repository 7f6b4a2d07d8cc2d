// One prompt in large text. A choice is followed by how sure the participant is, right beneath it.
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
    /// `tags` are those of every trial.
    TrialView(Briefing briefing, const QStringList& tags);

    void setPrompt(const Prompt& prompt);

Q_SIGNALS:
    void chose();
    /// Without its time.
    void answered(const epilogue::Response& response);

private:
    struct Choice {
        QPushButton* button = nullptr;
        QLabel* text = nullptr;
        QWidget* sure = nullptr;
    };

    void addChoice();
    QWidget* makeConfidences();
    void choose(int side);
    void markChoice();
    void submit(std::optional<int> confidence);
    QLayout* addToggles(const QStringList& labels, QStringView keys, std::vector<QPushButton*>& buttons);

    Briefing m_briefing;
    QStringList m_tags;
    int m_sides = 0;
    int m_side = -1;
    QLabel* m_question;
    QLabel* m_practice;
    QLabel* m_plot;
    QGridLayout* m_grid;
    std::vector<Choice> m_choices;
    std::vector<QPushButton*> m_fits;
    std::vector<QPushButton*> m_tagButtons;
    QLineEdit* m_note;
};

} // namespace epilogue
