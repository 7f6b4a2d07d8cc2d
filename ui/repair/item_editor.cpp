#include "ui/repair/item_editor.h"

#include "ui/repair/marked_text.h"
#include "ui/widgets/controls.h"

#include <QButtonGroup>
#include <QKeyEvent>
#include <QRadioButton>

namespace epilogue {

ItemEditor::ItemEditor()
    : m_plotTitle(makeLabel({}, Role::Muted)),
      m_plot(named(new MarkedText(MarkedText::Holds::Sentences), "draftPlot", tr("Plot"))),
      m_endingsTitle(makeLabel({}, Role::Muted)), m_answers(new QButtonGroup(this)),
      m_mirrorPart(new QWidget) {
    QBoxLayout* rows = column({}, space::tight);
    while (std::ssize(m_endings) < maxEndings) {
        addEndingRow(rows);
    }
    m_mirrorAnswer = named(new Picker<int>(9), "mirrorAnswer", tr("The mirror’s right ending"));
    m_mirror = named(new MarkedText(MarkedText::Holds::Sentences), "draftMirror", tr("The mirror’s plot"));
    m_mirror->setPlaceholderText(tr("Write a plot for which that ending is right, a sentence on each line"));
    m_mirrorPart->setLayout(column({row({makeLabel(tr("Mirror: a second plot, whose answer is"), Role::Muted),
                                         m_mirrorAnswer, Stretch{}}),
                                    m_mirror},
                                   space::tight));
    m_reason = named(new MarkedText(MarkedText::Holds::OneText), "draftReason", tr("Reason"));
    m_reason->setPlaceholderText(tr("Why you change, drop or keep it"));
    setLayout(
        column({column({m_plotTitle, m_plot}, space::tight), column({m_endingsTitle, rows}, space::tight),
                m_mirrorPart, column({makeLabel(tr("Reason"), Role::Muted), m_reason}, space::tight)}));

    watch(m_plot, [](Worksheet& sheet, const QStringList& texts) { sheet.item.plot = texts; });
    watch(m_reason, [](Worksheet& sheet, const QStringList& texts) { sheet.reason = texts.front(); });
    watch(m_mirror, [](Worksheet& sheet, const QStringList& texts) {
        if (sheet.mirror) {
            sheet.mirror->plot = texts;
        }
    });
    connect(m_answers, &QButtonGroup::idClicked, this, [this](int ending) {
        Worksheet sheet = m_sheet;
        sheet.setAnswer(ending);
        Q_EMIT edited(sheet, std::nullopt);
    });
    m_mirrorAnswer->onPicked(this, [this](std::optional<int> ending) {
        if (Worksheet sheet = m_sheet; sheet.mirror) {
            sheet.mirror->answer = ending;
            Q_EMIT edited(sheet, std::nullopt);
        }
    });
}

void ItemEditor::addEndingRow(QBoxLayout* rows) {
    const auto ending = static_cast<int>(m_endings.size());
    const auto [right, text] = m_endings.emplace_back(
        named(new QRadioButton(QString::number(ending + 1)), "rightEnding",
              tr("Ending %1 is right").arg(ending + 1)),
        named(new MarkedText(MarkedText::Holds::OneText), "draftEnding", tr("Ending %1").arg(ending + 1)));
    m_answers->addButton(right, ending);
    auto* both = new QWidget;
    both->setLayout(row({right, {text, 1}}, space::tight));
    rows->addWidget(both);
    watch(text, [ending](Worksheet& sheet, const QStringList& texts) {
        sheet.item.endings[ending] = texts.front();
    });
}

void ItemEditor::watch(MarkedText* text, const Reader& read) {
    text->installEventFilter(this);
    connect(text, &MarkedText::finished, this, &ItemEditor::finished);
    connect(text, &MarkedText::edited, this, [this, text, read, field = m_fields++] {
        Worksheet sheet = m_sheet;
        read(sheet, text->texts());
        Q_EMIT edited(sheet, field);
    });
}

bool ItemEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto own = std::ranges::find(m_endings, watched, &EndingRow::text);
    if (event->type() == QEvent::FocusIn && own != m_endings.end()) {
        m_currentEnding = static_cast<int>(own - m_endings.begin());
    }
    // A text box would claim these keys, which are the page's.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                              key->keyCombination() == (Qt::CTRL | Qt::Key_D) ||
                              key->keyCombination() == (Qt::CTRL | Qt::Key_E));
}

void ItemEditor::setSheet(const Worksheet& sheet, bool ofQuestions) {
    m_sheet = sheet;
    const Item& item = sheet.item;
    m_plotTitle->setText(ofQuestions ? tr("Question") : tr("Plot, a sentence on each line"));
    m_endingsTitle->setText(ofQuestions ? tr("Options, with the right one selected")
                                        : tr("Endings, with the right one selected"));
    m_plot->setTexts(item.plot);
    m_answers->setExclusive(false);
    for (int ending = 0; const auto& [right, text] : m_endings) {
        right->setChecked(item.answer == ending);
        right->setVisible(item.endings.size() > 1);
        text->setTexts({item.endings.value(ending)});
        text->parentWidget()->setVisible(ending++ < item.endings.size());
    }
    m_answers->setExclusive(true);
    m_currentEnding = std::min(m_currentEnding, static_cast<int>(item.endings.size()) - 1);
    m_reason->setTexts({sheet.reason});
    showMirror();
}

void ItemEditor::showMirror() {
    m_mirrorPart->setVisible(m_sheet.mirror.has_value());
    std::vector<Picker<int>::Entry> endings;
    for (int ending = 0; ending < m_sheet.item.endings.size(); ++ending) {
        if (ending != m_sheet.item.answer) {
            endings.emplace_back(ending, tr("ending %1").arg(ending + 1));
        }
    }
    m_mirrorAnswer->setEntries(endings);
    m_mirrorAnswer->setValue(m_sheet.mirror.value_or(Item()).answer);
    m_mirror->setTexts(m_sheet.mirror.value_or(Item()).plot);
}

void ItemEditor::setMarks(std::span<const std::vector<Mark>> marks) {
    for (std::size_t ending = 0; ending < m_endings.size(); ++ending) {
        m_endings[ending].text->setMarks(ending < marks.size() ? marks[ending] : std::span<const Mark>());
    }
}

void ItemEditor::startAtWrongEnding() {
    m_currentEnding = m_sheet.item.answer == 0 ? 1 : 0;
}

void ItemEditor::focusEnding() {
    m_endings.at(m_currentEnding).text->setFocus();
}

void ItemEditor::focusMirror() {
    m_mirror->setFocus();
}

} // namespace epilogue
