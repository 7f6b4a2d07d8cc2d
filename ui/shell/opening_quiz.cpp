#include "ui/shell/opening_quiz.h"

#include "core/base/indices.h"
#include "core/stats/random.h"
#include "core/stats/wording.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"

#include <QRandomGenerator>

namespace epilogue {
namespace {

constexpr int quizLength = 10;

} // namespace

OpeningQuiz::OpeningQuiz()
    : m_heading(named(makeParagraph({}, Role::Verdict), "quizHeading", {})),
      m_text(named(makeParagraph(), "quizText", {})),
      m_feedback(named(makeParagraph({}, Role::Muted), "quizFeedback", {})),
      m_scores(named(new BarChart(tr("Right (%)")), "quizScores", tr("Your score beside the program’s"))),
      m_again(makeButton("quizAgain", tr("Try Ten More"))), m_pool(quizItems()) {
    constexpr int endingLines = 4;
    QBoxLayout* choices = row({}, space::wide);
    for (int ending = 0; QPushButton*& button : m_endings) {
        QLabel* text = m_endingTexts.at(ending) = makeLabel({}, Role::Story);
        text->setWordWrap(true);
        text->setAlignment(Qt::AlignCenter);
        text->setAttribute(Qt::WA_TransparentForMouseEvents);
        button = makeButton(ending == 0 ? "firstEnding" : "secondEnding", {});
        button->setLayout(withMargin(column({text}), space::normal));
        button->setMinimumHeight((endingLines * fontMetrics().lineSpacing()) + space::section);
        button->setShortcut(ending == 0 ? Qt::Key_1 : Qt::Key_2);
        connect(button, &QPushButton::clicked, this, [this, ending] { choose(ending); });
        choices->addWidget(button, 1);
        ++ending;
    }
    m_scores->setDrawsDots(true);
    m_scores->setLeastReach(100);
    m_scores->setFocusPolicy(Qt::NoFocus);
    setLayout(
        column({m_heading, m_text, choices, {m_scores, 1}, m_feedback, Stretch{}, row({m_again, Stretch{}})},
               space::wide));
    connect(m_again, &QPushButton::clicked, this, &OpeningQuiz::start);
    connect(&m_worker, &SerialWorker::failed, m_feedback, &QLabel::setText);
    start();
}

void OpeningQuiz::start() {
    Random random(QRandomGenerator::global()->generate64());
    m_asked = random.sample(allIndices(m_pool.size()), quizLength);
    random.shuffle(m_asked);
    m_right.clear();
    m_feedback->setText(tr("Click an ending, or press 1 or 2."));
    showQuestion();
}

void OpeningQuiz::showQuestion() {
    m_heading->setText(tr("Which is the real ending?"));
    m_text->setText(tr("Pair %1 of %2. One of these ends a story, and the other was written to be wrong. You "
                       "do not get the story.")
                        .arg(m_right.size() + 1)
                        .arg(quizLength));
    for (int ending = 0; QPushButton* button : m_endings) {
        const QString text = m_pool.at(m_asked.at(m_right.size())).endings.at(ending);
        m_endingTexts.at(ending++)->setText(text);
        button->setAccessibleName(text);
        button->show();
    }
    m_scores->hide();
    m_again->hide();
}

void OpeningQuiz::choose(int ending) {
    if (std::ssize(m_right) == quizLength) { // A key's click arrives a moment after the key.
        return;
    }
    if (m_right.empty() && !m_rival) { // Only now, so that merely starting the program costs nothing.
        m_worker.request(
            m_training, [items = m_pool] { return trainQuizRival(items); },
            [this](const QuizRival& rival) {
                m_rival = rival;
                if (std::ssize(m_right) == quizLength) {
                    showScore();
                }
            });
    }
    const Item& item = m_pool.at(m_asked.at(m_right.size()));
    m_right.push_back(item.answer == ending);
    m_feedback->setText((m_right.back() ? tr("✓ Your last answer was right. That story: %1")
                                        : tr("✗ Your last answer was wrong. That story: %1"))
                            .arg(item.plot.join(u' ') + u' ' + item.endings.at(answerOf(item))));
    if (std::ssize(m_right) < quizLength) {
        showQuestion();
    } else {
        showScore();
    }
}

void OpeningQuiz::showScore() {
    const auto scoreOf = [](auto right) {
        return Accuracy{
            .credit = static_cast<double>(right), .items = quizLength, .chanceCredit = quizLength / 2.0};
    };
    const auto barOf = [&](const QString& label, auto right) {
        return accuracyBar(label, scoreOf(right), tr("%1 of %2").arg(right).arg(quizLength), true);
    };
    const int own = static_cast<int>(std::ranges::count(m_right, true));
    m_heading->setText(tr("You got %1 of %2 without reading a story.").arg(own).arg(quizLength));
    QStringList sentences{tr("Guessing gets five, and does as well as you did in %1 of tries.")
                              .arg(percentText(chanceOfGuessing(own, quizLength)))};
    std::vector<Bar> bars{barOf(tr("You"), own)};
    bars.front().hollow = true;
    if (m_rival) {
        const auto right = std::ranges::count_if(
            m_asked, [rival = *m_rival](int position) { return rival.right.at(position); });
        bars.push_back(barOf(tr("A program, on your ten"), right));
        bars.push_back(accuracyBar(tr("The program, on all %L1").arg(m_pool.size()), m_rival->accuracy,
                                   percentText(m_rival->accuracy.value()), true));
        sentences +=
            tr("A simple program that never sees a story gets %1 of these items right. Whatever lies above "
               "chance comes from cues in the "
               "endings, and not from understanding. Epilogue finds such cues, and helps you to remove them.")
                .arg(percentText(m_rival->accuracy.value()));
    }
    m_text->setText(sentences.join(u' '));
    m_feedback->setText(tr("The lines are 95% intervals. These items are model-written, and about half were "
                           "given a cue on purpose."));
    m_scores->setBars(bars, {.y = 50, .label = tr("chance")});
    m_scores->show();
    m_again->show();
    m_again->setFocus();
    std::ranges::for_each(m_endings, &QWidget::hide);
}

} // namespace epilogue
