// A plot's words, coloured by weight, in several columns that share their line breaks.
#pragma once

#include "ui/attention/heat_scale.h"

namespace epilogue {

struct HeatColumn {
    std::vector<SentenceAttention> attention; ///< May be empty; the words are then uncoloured.
    HeatScale scale;
    std::vector<double> removalChanges; ///< Shown beside each sentence.
    QString removalSubject;             ///< What it is that changes, such as "the score".
    QString ending;                     ///< If set, it follows the plot, and `attention` has one more for it.
};

/// Values show on hover, and for the word that the arrow keys have moved to.
class Heatmap : public QWidget {
    Q_OBJECT

public:
    Heatmap();

    void setContents(const QStringList& plot, std::vector<HeatColumn> columns);
    [[nodiscard]] const std::vector<HeatColumn>& columns() const { return m_columns; }

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A word or, with no token, the figure beside a sentence.
    struct Cell {
        QRect area;
        int column = 0;
        int sentence = 0;
        std::optional<int> token;
    };

    [[nodiscard]] std::vector<Cell> arrange(int width) const;
    [[nodiscard]] int wordsIn(int column, int sentence) const;
    [[nodiscard]] QString wordOf(int column, int sentence, int token) const;
    [[nodiscard]] QString describe(const Cell& cell) const;
    void paintCell(QPainter& painter, const Cell& cell) const;
    void pointAt(std::optional<int> cell);

    QStringList m_plot;
    std::vector<std::vector<Token>> m_tokens;
    std::vector<HeatColumn> m_columns;
    std::optional<int> m_pointed;
};

} // namespace epilogue
