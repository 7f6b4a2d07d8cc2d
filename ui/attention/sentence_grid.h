// Which sentence supports which ending: a row beside each sentence of a plot, and a column for each ending.
#pragma once

#include "core/stats/accuracy.h"

#include <QWidget>

namespace epilogue {

class HeatText;

class SentenceGrid : public QWidget {
    Q_OBJECT

public:
    /// The grid must share a parent with the text, and start a line above it.
    explicit SentenceGrid(const HeatText* plot);

    /// By sentence, then by ending: what the sentence adds to the logarithm of the ending's odds.
    void setSupport(std::vector<Scores> support, std::optional<int> answer);
    [[nodiscard]] const std::vector<Scores>& support() const { return m_support; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    [[nodiscard]] int endings() const;
    [[nodiscard]] std::vector<QRect> rows() const;
    [[nodiscard]] QString describe(int sentence, int ending) const;

    const HeatText* m_plot;
    std::vector<Scores> m_support;
    std::optional<int> m_answer;
};

} // namespace epilogue
