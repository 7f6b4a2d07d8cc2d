// The question that the program is about, put to the user: which of two endings is the real one, without the
// story?
#pragma once

#include "core/jobs/serial_worker.h"
#include "core/systems/quiz.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace epilogue {

class BarChart;

class OpeningQuiz : public QWidget {
    Q_OBJECT

public:
    OpeningQuiz();

private:
    void start();
    void choose(int ending);
    void showQuestion();
    void showScore();

    QLabel* m_heading;
    QLabel* m_text;
    std::array<QPushButton*, 2> m_endings{};
    std::array<QLabel*, 2> m_endingTexts{};
    QLabel* m_feedback;
    BarChart* m_scores;
    QPushButton* m_again;
    std::vector<Item> m_pool;
    std::vector<int> m_asked; ///< Positions in the pool.
    std::vector<bool> m_right;
    std::optional<QuizRival> m_rival;
    Channel m_training;
    SerialWorker m_worker;
};

} // namespace epilogue
