// A plot under one run: its words coloured, and beside it which sentence supports which ending.
#pragma once

#include "ui/attention/story_reading.h"

#include <QWidget>

class QLabel;

namespace epilogue {

class HeatText;
class SentenceGrid;

class PlotPanel : public QWidget {
    Q_OBJECT

public:
    /// The two names are those of the text and of the grid.
    PlotPanel(const char* textName, const char* gridName);

    [[nodiscard]] HeatText* text() const { return m_text; }
    /// With `keepsOldMap`, the words keep their colours while the reading has no map yet.
    void display(const std::optional<StoryReading>& reading, bool edited, bool keepsOldMap);

private:
    QLabel* m_caption;
    HeatText* m_text;
    SentenceGrid* m_grid;
    QLabel* m_cautions;
};

} // namespace epilogue
