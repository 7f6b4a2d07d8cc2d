#include "ui/study/annotation_screen.h"

#include "core/study/answering.h"
#include "ui/study/debrief_view.h"
#include "ui/study/trial_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QAction>
#include <QCloseEvent>
#include <QProgressBar>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

namespace epilogue {

AnnotationScreen::AnnotationScreen(const QString& projectPath, std::optional<Sitting> sitting,
                                   Questionnaire questionnaire)
    : m_sitting(std::move(sitting)), m_questionnaire(std::move(questionnaire)), m_stages(new QStackedWidget),
      m_trial(new TrialView(m_questionnaire.briefing, m_questionnaire.prompts.at(0).tags)),
      m_thanks(named(makeParagraph(text("done") + u' ' + text("callResearcher"), Role::Large), "thanks", {})),
      m_start(makeButton("begin", {}, Role::Primary)), m_decline(makeButton("decline", text("decline"))),
      m_progress(named(new QProgressBar, "studyProgress", tr("Progress"))),
      m_count(named(makeLabel({}, Role::Muted), "trialCount", {})),
      m_problem(named(makeParagraph({}, Role::Error), "saveProblem", {})),
      m_back(makeAction(this, "goBack", text("back"), {Qt::Key_Backspace})),
      m_pause(makeAction(this, "pauseStudy", text("pause"), {Qt::Key_Escape})), m_writer(projectPath) {
    constexpr int widest = 980;
    const Briefing& briefing = m_questionnaire.briefing;
    m_questionnaire.consented |= briefing.consent.isEmpty();
    m_intro = makeScrollArea(column(
        {Stretch{}, makeParagraph(briefing.instructions, Role::Large),
         makeParagraph(text("keys") + (briefing.asksConfidence ? u' ' + text("confidenceKeys") : QString()),
                       Role::Muted),
         makeParagraph(briefing.consent, Role::Story), row({m_start, m_decline, Stretch{}}), Stretch{}},
        space::wide));
    m_debrief = makeDebriefView(briefing, m_questionnaire.debriefTags.value_or(QStringList()),
                                std::bind_front(&AnnotationScreen::finish, this));
    m_thanks->setAlignment(Qt::AlignCenter);
    m_start->setAutoDefault(true);
    m_progress->setTextVisible(false);
    m_progress->setMaximum(static_cast<int>(m_questionnaire.prompts.size()));
    for (QWidget* stage : std::initializer_list<QWidget*>{m_intro, m_trial, m_debrief, m_thanks}) {
        m_stages->addWidget(stage);
    }
    QPushButton* leave = makeButton("leaveStudy", tr("Leave…"));
    auto* centre = new QWidget;
    centre->setMaximumWidth(widest);
    centre->setLayout(column({row({{m_progress, 1}, m_count, makeButton(m_back), makeButton(m_pause), leave}),
                              m_problem,
                              {m_stages, 1}}));
    setLayout(withMargin(row({Stretch{}, {centre, widest}, Stretch{}}, 0),
                         m_sitting ? space::section : space::normal));
    leave->setVisible(m_sitting.has_value());

    connect(m_start, &QPushButton::clicked, this, &AnnotationScreen::start);
    connect(m_decline, &QPushButton::clicked, this, &AnnotationScreen::decline);
    connect(m_trial, &TrialView::chose, this, [this] {
        updateClock();
        m_untilChoice = m_spent;
    });
    connect(m_trial, &TrialView::answered, this, &AnnotationScreen::record);
    connect(m_back, &QAction::triggered, this, [this] { moveTo(m_current - 1); });
    connect(m_pause, &QAction::triggered, this, &AnnotationScreen::pause);
    connect(leave, &QPushButton::clicked, this, &AnnotationScreen::askToLeave);
    connect(m_writer.worker(), &SerialWorker::failed, this, [this](const QString& message) {
        m_saving = false;
        m_problem->setText(
            tr("That was not saved, so please try again or call the researcher. %1").arg(message));
        updateControls();
    });
    updateControls();
}

int AnnotationScreen::firstUnanswered() const {
    const std::vector<Prompt>& prompts = m_questionnaire.prompts;
    return static_cast<int>(
        std::ranges::find_if(prompts, [](const Prompt& prompt) { return !prompt.response; }) -
        prompts.begin());
}

// recordAnswer() has the rule. This only keeps the button from offering what it would refuse.
bool AnnotationScreen::canGoBack() const {
    const bool revealed =
        m_current >= 0 && m_current < m_progress->maximum() && m_questionnaire.prompts[m_current].revealsPlot;
    const bool over = m_stages->currentWidget() == m_thanks && (!m_questionnaire.consented || m_debriefed);
    return m_stages->currentWidget() != m_intro && !over && !m_saving && m_current > 0 &&
           m_current == firstUnanswered() && !revealed;
}

void AnnotationScreen::store(const std::function<void(Project&, const Sitting&)>& change,
                             const std::function<void()>& then) {
    if (m_saving) {
        return;
    }
    if (!m_sitting) {
        then();
        return;
    }
    const Sitting sitting = *m_sitting;
    m_saving = true;
    updateControls();
    m_writer.post(
        this,
        [change, sitting](Project& project) {
            change(project, sitting);
            return true;
        },
        [this, then](bool /*saved*/) {
            m_saving = false;
            then();
        });
}

void AnnotationScreen::decline() {
    store([](Project& project, const Sitting& sitting) { declineConsent(project, sitting.participant); },
          [this] {
              m_thanks->setText(text("declined") + u' ' + text("callResearcher"));
              m_stages->setCurrentWidget(m_thanks);
              updateControls();
          });
}

void AnnotationScreen::finish(const Debrief& debrief) {
    store([debrief](Project& project,
                    const Sitting& sitting) { recordDebrief(project, sitting.participant, debrief); },
          [this] {
              m_debriefed = true;
              moveTo(firstUnanswered());
          });
}

void AnnotationScreen::start() {
    if (!m_questionnaire.consented) {
        store([](Project& project, const Sitting& sitting) { recordConsent(project, sitting.participant); },
              [this] {
                  m_questionnaire.consented = true;
                  moveTo(firstUnanswered());
              });
    } else if (m_current < 0) {
        moveTo(firstUnanswered());
    } else {
        m_stages->setCurrentWidget(m_trial);
        m_trial->setFocus();
        updateControls();
    }
}

void AnnotationScreen::pause() {
    m_stages->setCurrentWidget(m_intro);
    m_start->setFocus();
    updateControls();
}

void AnnotationScreen::moveTo(int trial) {
    m_current = trial;
    m_clock.invalidate();
    m_problem->clear();
    if (trial < m_progress->maximum()) {
        const Prompt& prompt = m_questionnaire.prompts.at(trial);
        m_spent = std::chrono::milliseconds(prompt.response ? prompt.response->milliseconds.value_or(0) : 0);
        m_untilChoice = m_spent;
        m_stages->setCurrentWidget(m_trial);
        m_trial->setPrompt(prompt);
    } else if (m_questionnaire.debriefTags && !m_debriefed) {
        m_stages->setCurrentWidget(m_debrief);
        m_debrief->setFocus();
    } else {
        m_stages->setCurrentWidget(m_thanks);
    }
    updateControls();
}

void AnnotationScreen::record(Response response) {
    if (m_saving) {
        return;
    }
    response.milliseconds = static_cast<int>(m_untilChoice.count());
    QTimer::singleShot(std::chrono::milliseconds(300), this, [this, trial = m_current] {
        if (m_saving && m_current == trial) {
            m_count->setText(m_count->text() + u' ' + tr("Saving…"));
        }
    });
    const Submission submission = m_current < firstUnanswered() ? Submission::Revision : Submission::Next;
    store(
        [=, trial = m_current](Project& project, const Sitting& sitting) {
            recordAnswer(project, sitting.design, sitting.participant, trial, response, submission);
        },
        [this, response] {
            m_questionnaire.prompts.at(m_current).response = response;
            moveTo(firstUnanswered());
        });
}

void AnnotationScreen::updateControls() {
    const int answered = firstUnanswered();
    const int total = m_progress->maximum();
    m_progress->setValue(answered);
    m_count->setText(
        text("count").arg(std::min((m_current < 0 ? answered : m_current) + 1, total)).arg(total));
    const QString label = answered > 0 || m_current >= 0 ? text("resume") : text("start");
    m_start->setText(m_questionnaire.consented ? label : text("agree"));
    m_decline->setVisible(!m_questionnaire.consented);
    m_back->setEnabled(canGoBack());
    m_pause->setEnabled(m_stages->currentWidget() == m_trial && !m_saving);
    updateClock();
}

void AnnotationScreen::updateClock() {
    if (m_clock.isValid()) {
        m_spent += std::chrono::milliseconds(m_clock.elapsed());
    }
    if (m_stages->currentWidget() == m_trial && !m_saving && isActiveWindow()) {
        m_clock.start();
    } else {
        m_clock.invalidate();
    }
}

void AnnotationScreen::askToLeave() {
    askForText(this, tr("Leave the Study"),
               tr("Every answer so far is saved.\nResearcher, type the word that you chose:"), {},
               [this, word = m_sitting.value_or(Sitting()).leaveWord](const QString& typed) {
                   if (typed.trimmed().compare(word, Qt::CaseInsensitive) == 0) {
                       deleteLater();
                   } else {
                       m_problem->setText(tr("That is not the word."));
                   }
               });
}

void AnnotationScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange) {
        updateClock();
    }
}

void AnnotationScreen::closeEvent(QCloseEvent* event) {
    event->ignore();
    askToLeave();
}

void AnnotationScreen::showEvent(QShowEvent* /*event*/) {
    if (m_sitting) {
        m_start->setFocus();
    }
}

} // namespace epilogue
