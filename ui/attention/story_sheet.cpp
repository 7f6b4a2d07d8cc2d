#include "ui/attention/story_sheet.h"

#include "ui/attention/ending_card.h"
#include "ui/attention/heat_text.h"
#include "ui/attention/plot_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QGridLayout>

namespace epilogue {

StorySheet::StorySheet()
    : m_plot(new PlotPanel("plotText", "sentenceGrid")), m_pinned(new PlotPanel("pinnedPlot", "pinnedGrid")),
      m_cardGrid(new QGridLayout), m_add(makeButton("addEnding", tr("Add an Ending"))) {
    m_pinned->text()->setReadOnly(true);
    m_pinned->text()->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_pinned->hide();
    m_cardGrid->setSpacing(space::normal);
    m_cardGrid->setColumnStretch(0, 1);
    m_cardGrid->setColumnStretch(1, 1);
    setLayout(column({m_plot, m_pinned, m_cardGrid, Stretch{}}));
    setFocusProxy(m_plot->text());
    connect(m_plot->text(), &HeatText::edited, this, [this] {
        m_pinned->text()->setLines(m_plot->text()->lines());
        Q_EMIT edited();
    });
    connect(m_add, &QPushButton::clicked, this, &StorySheet::addEnding);
}

void StorySheet::addCard() {
    const int ending = static_cast<int>(m_cards.size());
    auto* card = new EndingCard(ending);
    m_cards.push_back(card);
    m_cardGrid->addWidget(card, ending / 2, ending % 2);
    card->showPinnedBar(!m_pinned->isHidden());
    setTabOrder(ending > 0 ? m_cards[ending - 1]->text() : m_pinned->text(), card->text());
    connect(card->text(), &HeatText::edited, this, &StorySheet::edited);
    connect(card->text(), &HeatText::pointed, this, [this, ending](const std::optional<Token>& token) {
        Q_EMIT pointed(token ? std::optional(PointedWord{.ending = ending, .token = *token}) : std::nullopt);
    });
    connect(card, &EndingCard::removalRequested, this, [this, ending] {
        if (item().endings[ending].isEmpty()) {
            removeEnding(ending);
        } else {
            confirm(this, tr("Remove this ending from the page?"), tr("The dataset stays as it is."),
                    tr("Remove"), [this, ending] { removeEnding(ending); });
        }
    });
}

void StorySheet::setEndings(const Item& item) {
    m_item = item;
    while (std::ssize(m_cards) < item.endings.size()) {
        addCard();
    }
    for (int ending = 0; EndingCard* card : m_cards) {
        card->setVisible(ending < item.endings.size());
        if (ending++ < item.endings.size()) {
            card->setItem(item);
        }
    }
    m_add->setEnabled(item.endings.size() < maxEndings);
    display({}, {}, false);
}

void StorySheet::setItem(const Item& item) {
    m_plot->text()->setLines(item.plot);
    m_pinned->text()->setLines(item.plot);
    setEndings(item);
}

Item StorySheet::item() const {
    Item item = m_item;
    item.plot = m_plot->text()->lines();
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        item.endings[ending] = m_cards[ending]->text()->lines().value(0);
    }
    return item;
}

void StorySheet::addEnding() {
    Item longer = item();
    longer.endings.append(QString());
    setEndings(longer);
    m_cards[longer.endings.size() - 1]->text()->setFocus();
    Q_EMIT edited();
}

void StorySheet::removeEnding(int ending) {
    Item shorter = item();
    shorter.endings.removeAt(ending);
    if (shorter.answer == ending || shorter.endings.size() < 2) {
        shorter.answer.reset();
    } else if (shorter.answer && *shorter.answer > ending) {
        --*shorter.answer;
    }
    setEndings(shorter);
    Q_EMIT edited();
}

void StorySheet::showPinned(bool shown) {
    m_pinned->setVisible(shown);
    for (EndingCard* card : m_cards) {
        card->showPinnedBar(shown);
    }
}

void StorySheet::display(const std::optional<StoryReading>& own, const std::optional<StoryReading>& pinned,
                         bool keepsOld) {
    const bool namesRuns = !m_pinned->isHidden();
    m_plot->display(own, namesRuns, keepsOld);
    m_pinned->display(pinned, namesRuns, keepsOld);
    for (EndingCard* card : std::span(m_cards).first(m_item.endings.size())) {
        card->display(0, own, namesRuns, keepsOld);
        card->display(1, pinned, namesRuns, keepsOld);
    }
}

} // namespace epilogue
