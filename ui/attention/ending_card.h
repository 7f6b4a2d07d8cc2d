// One ending, edited in place, with the probability that each run gives it.
#pragma once

#include "ui/attention/story_reading.h"

#include <QFrame>

#include <array>

class QLabel;
class QProgressBar;

namespace epilogue {

class HeatText;

class EndingCard : public QFrame {
    Q_OBJECT

public:
    explicit EndingCard(int ending);

    [[nodiscard]] HeatText* text() const { return m_text; }
    /// Leaves the text as it is.
    void showHeading(const Item& item);
    /// Bar 0 is the page's run, which also colours the words, and bar 1 the pinned one. `keepsOld` is as in
    /// PlotPanel.
    void display(int bar, const std::optional<StoryReading>& reading, bool namesRun, bool keepsOld);
    void showPinnedBar(bool shown);

private:
    struct Bar {
        QProgressBar* bar;
        QLabel* label;
    };

    int m_ending;
    QLabel* m_heading;

    HeatText* m_text;
    std::array<Bar, 2> m_bars{};
};

} // namespace epilogue
