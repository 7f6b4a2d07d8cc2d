#include "ui/attention/story_sheet.h"

#include "ui/attention/ending_card.h"
#include "ui/attention/heat_text.h"
#include "ui/attention/plot_panel.h"
#include "ui/attention/reading_marks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QGridLayout>
#include <QMenu>

namespace epilogue {

StorySheet::StorySheet()
    : m_plot(new PlotPanel("plotText", "sentenceGrid")), m_pinned(new PlotPanel("pinnedPlot", "pinnedGrid")),
      m_cardGrid(new QGridLayout), m_menu(named(new QMenu(this), "endingsMenu", tr("Endings"))) {
    m_pinned->text()->setReadOnly(true);
    m_pinned->text()->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_pinned->hide();
    m_cardGrid->setSpacing(space::normal);
    m_cardGrid->setColumnStretch(0, 1);
    m_cardGrid->setColumnStretch(1, 1);
    setLayout(column({m_plot, m_cardGrid, m_pinned, Stretch{}}));
    setFocusProxy(m_plot->text());
    connect(m_plot->text(), &HeatText::edited, this, [this] {
        m_pinned->text()->setLines(m_plot->text()->lines());
        announceEdit();
    });
    connect(m_menu, &QMenu::aboutToShow, this, &StorySheet::fillMenu);
}

void StorySheet::fillMenu() {
    const Item shown = item();
    m_menu->clear();
    m_menu->addAction(tr("Add an Ending"), this, &StorySheet::addEnding)
        ->setEnabled(shown.endings.size() < maxEndings);
    for (const bool removes : {false, true}) {
        m_menu->addSeparator();
        for (int ending = 0; shown.endings.size() > 1 && ending < shown.endings.size(); ++ending) {
            const QString name = endingName(shown, ending);
            if (removes) {
                m_menu->addAction(tr("Remove %1…").arg(name), this, [this, name, ending] {
                    confirm(this, tr("Remove %1 from the page?").arg(name), tr("The dataset stays as it is."),
                            tr("Remove"), [this, ending] { removeEnding(ending); });
                });
            } else {
                m_menu
                    ->addAction(tr("Mark %1 as Right").arg(name), this,
                                [this, ending] {
                                    m_item = item();
                                    m_item.answer = ending;
                                    announceEdit();
                                })
                    ->setEnabled(shown.answer != ending);
            }
        }
    }
}

void StorySheet::announceEdit() {
    const Item shown = item();
    for (EndingCard* card : std::span(m_cards).first(shown.endings.size())) {
        card->showHeading(shown);
    }
    Q_EMIT edited();
}

void StorySheet::addCard() {
    const int ending = static_cast<int>(m_cards.size());
    auto* card = new EndingCard(ending);
    m_cards.push_back(card);
    m_cardGrid->addWidget(card, ending / 2, ending % 2);
    card->showPinnedBar(!m_pinned->isHidden());
    setTabOrder(ending > 0 ? m_cards[ending - 1]->text() : m_plot->text(), card->text());
    connect(card->text(), &HeatText::edited, this, &StorySheet::announceEdit);
    connect(card->text(), &HeatText::pointed, this, [this, ending](const std::optional<Token>& token) {
        Q_EMIT pointed(token ? std::optional(PointedWord{.ending = ending, .token = *token}) : std::nullopt);
    });
}

void StorySheet::setEndings(const Item& item) {
    m_item = item;
    while (std::ssize(m_cards) < item.endings.size()) {
        addCard();
    }
    m_item.plot = m_plot->text()->lines();
    for (int ending = 0; ending < std::ssize(m_cards); ++ending) {
        EndingCard* card = m_cards[ending];
        card->setVisible(ending < item.endings.size());
        if (ending < item.endings.size()) {
            card->text()->setLines({item.endings[ending]});
            card->showHeading(item);
            m_item.endings[ending] = card->text()->lines().value(0);
        }
    }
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
    if (item != m_item) {
        item.answer.reset();
    }
    return item;
}

void StorySheet::addEnding() {
    Item longer = item();
    longer.endings.append(QString());
    longer.answer.reset();
    setEndings(longer);
    EndingCard* card = m_cards[longer.endings.size() - 1];
    card->text()->setFocus();
    Q_EMIT edited();
    Q_EMIT endingAdded(card);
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
    m_plot->display(own, m_edited, keepsOld);
    m_pinned->display(pinned, m_edited, keepsOld);
    for (EndingCard* card : std::span(m_cards).first(m_item.endings.size())) {
        card->display(0, own, namesRuns, keepsOld);
        card->display(1, pinned, namesRuns, keepsOld);
    }
}

} // namespace epilogue
