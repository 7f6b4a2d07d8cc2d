// The screen that a participant sits at. It takes over the window, and knows only the questionnaire.
#pragma once

#include "core/study/questionnaire.h"
#include "ui/workspace/project_thread.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace epilogue {

class TrialView;

/// Deletes itself when it is left. Closing it asks for the same deliberate step as its Leave button.
class AnnotationScreen : public QWidget {
    Q_OBJECT

public:
    AnnotationScreen(const QString& projectPath, ParticipantId participant, bool consented,
                     Questionnaire questionnaire);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] int firstUnanswered() const;
    [[nodiscard]] bool canGoBack() const;
    void start();
    void pause();
    void moveTo(int trial);
    void record(Response response);
    void askToLeave();
    void updateControls();
    /// Time counts only while a prompt is on show in the active window.
    void updateClock();

    ParticipantId m_participant;
    bool m_consented;
    Questionnaire m_questionnaire;
    int m_current = -1;
    bool m_saving = false;
    std::chrono::milliseconds m_spent{};
    QElapsedTimer m_clock;

    QStackedWidget* m_stages;
    QWidget* m_intro = nullptr;
    TrialView* m_trial;
    QLabel* m_thanks;
    QPushButton* m_start;
    QProgressBar* m_progress;
    QLabel* m_count;
    QLabel* m_problem;
    QAction* m_back;
    QAction* m_pause;
    ProjectThread m_writer;
};

} // namespace epilogue
