// A story laid out to be read and edited: the plot once and large, and a card for each ending.
#pragma once

#include "ui/attention/story_reading.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace epilogue {

class EndingCard;
class PlotPanel;

class StorySheet : public QWidget {
    Q_OBJECT

public:
    StorySheet();

    void setItem(const Item& item);
    /// As it has been edited. An ending may be blank.
    [[nodiscard]] Item item() const;

    /// The caller lays it out, so that a picture of the sheet has no button.
    [[nodiscard]] QPushButton* addButton() const { return m_add; }
    void showPinned(bool shown);
    /// With `keepsOld`, whatever the readings do not have yet stays as it was, so that typing does not
    /// flicker.
    void display(const std::optional<StoryReading>& own, const std::optional<StoryReading>& pinned,
                 bool keepsOld);

Q_SIGNALS:
    void edited();
    void pointed(const std::optional<epilogue::PointedWord>& word);

private:
    void addCard();
    void setEndings(const Item& item);
    void addEnding();
    void removeEnding(int ending);

    Item m_item;
    PlotPanel* m_plot;
    PlotPanel* m_pinned;
    QGridLayout* m_cardGrid;
    std::vector<EndingCard*> m_cards; ///< Those beyond the item's endings are hidden.
    QPushButton* m_add;
};

} // namespace epilogue
