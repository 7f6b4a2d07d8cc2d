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

/// Whose answers a screen stores.
struct Sitting {
    StudyDesign design;
    ParticipantId participant{};
    QString leaveWord; ///< What the researcher types to get the rest of the window back.
};

/// Without a sitting it is a preview, which stores nothing and cannot be left. Otherwise it deletes itself
/// when it is left. Closing it asks for the same deliberate step as its Leave button.
class AnnotationScreen : public QWidget {
    Q_OBJECT

public:
    AnnotationScreen(const QString& projectPath, std::optional<Sitting> sitting, Questionnaire questionnaire);

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] int firstUnanswered() const;
    [[nodiscard]] bool canGoBack() const;
    void start();
    void decline();
    /// Goes on once the change is on disk, so that whatever a participant has seen accepted is safe.
    void store(const std::function<void(Project&, const Sitting&)>& change,
               const std::function<void()>& then);
    void finish(const Debrief& debrief);
    void pause();
    void moveTo(int trial);
    void record(Response response);
    void askToLeave();
    void updateControls();
    /// Time counts only while a prompt is on show in the active window.
    void updateClock();

    [[nodiscard]] QString text(const char* key) const { return m_questionnaire.briefing.text(key); }

    std::optional<Sitting> m_sitting;
    Questionnaire m_questionnaire;
    int m_current = -1;
    bool m_saving = false;
    bool m_debriefed = false;
    std::chrono::milliseconds m_spent{};
    std::chrono::milliseconds m_untilChoice{};
    QElapsedTimer m_clock;

    QStackedWidget* m_stages;
    QWidget* m_intro = nullptr;
    TrialView* m_trial;
    QWidget* m_debrief = nullptr;
    QLabel* m_thanks;
    QPushButton* m_start;
    QPushButton* m_decline;
    QProgressBar* m_progress;
    QLabel* m_count;
    QLabel* m_problem;
    QAction* m_back;
    QAction* m_pause;
    ProjectThread m_writer;
};

} // namespace epilogue
