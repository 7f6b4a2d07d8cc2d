// A story laid out to be read and edited: the plot once and large, and a card for each ending.
#pragma once

#include "ui/attention/story_reading.h"

#include <QWidget>

class QGridLayout;
class QMenu;

namespace epilogue {

class EndingCard;
class PlotPanel;

class StorySheet : public QWidget {
    Q_OBJECT

public:
    StorySheet();

    void setItem(const Item& item);
    /// As it has been edited. An ending may be blank. It has an answer only while its text is the one that
    /// the answer was given for.
    [[nodiscard]] Item item() const;

    /// Adds and removes endings, and marks the right one. The caller lays out its button, so that a picture
    /// of the sheet has none.
    [[nodiscard]] QMenu* endingsMenu() const { return m_menu; }
    void setEdited(bool edited) { m_edited = edited; }
    void showPinned(bool shown);
    /// With `keepsOld`, whatever the readings do not have yet stays as it was, so that typing does not
    /// flicker.
    void display(const std::optional<StoryReading>& own, const std::optional<StoryReading>& pinned,
                 bool keepsOld);

Q_SIGNALS:
    void edited();
    void pointed(const std::optional<epilogue::PointedWord>& word);
    void endingAdded(QWidget* card);

private:
    void addCard();
    void setEndings(const Item& item);
    void announceEdit();
    void fillMenu();
    void addEnding();
    void removeEnding(int ending);

    Item m_item; ///< As it was when its answer was last given.
    bool m_edited = false;
    PlotPanel* m_plot;
    PlotPanel* m_pinned;
    QGridLayout* m_cardGrid;
    std::vector<EndingCard*> m_cards; ///< Those beyond the item's endings are hidden.
    QMenu* m_menu;
};

} // namespace epilogue
