#include "ui/repair/edit_tab.h"

#include "ui/repair/aim_panel.h"
#include "ui/repair/item_editor.h"
#include "ui/repair/queue_list.h"
#include "ui/repair/suggestion_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/rich_text.h"

#include <QAction>
#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace epilogue {

EditTab::EditTab(RepairSession& session)
    : m_session(session), m_queue(new QueueList(session)),
      m_title(named(makeParagraph({}, Role::Heading), "draftTitle", {})),
      m_why(named(makeParagraph({}, Role::Muted), "draftWhy", {})), m_editor(new ItemEditor),
      m_suggestions(new SuggestionList(session)),
      m_fault(named(makeParagraph({}, Role::Error), "draftFault", {})),
      m_form(makeScrollArea(column({m_editor, Stretch{}}))) {
    m_form->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* keys = makeParagraph(tr("Blue words make an ending look right, and dotted orange ones wrong. "
                                    "Enter: next item · Ctrl+R: this ending is right · Ctrl+L: queue"),
                                 Role::Muted);
    keys->setFont(smaller(font()));
    auto* middle = new QWidget;
    middle->setLayout(column({column({m_title, m_why}, 0),
                              {m_form, 1},
                              m_suggestions,
                              m_fault,
                              column({addCommands(), keys}, space::tight)}));
    m_placeholder = new Placeholder(middle);
    m_aims = new AimPanel(session);
    for (QWidget* part : std::initializer_list<QWidget*>{m_queue, m_placeholder, m_aims}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    setLayout(row({{m_queue, 27}, {m_placeholder, 49}, {m_aims, 24}}, space::wide));

    connect(m_queue, &QueueList::moved, this, &EditTab::showNewItem);
    connect(m_queue, &QueueList::activated, m_editor, &ItemEditor::focusEnding);
    connect(m_suggestions, &SuggestionList::closed, m_editor, &ItemEditor::focusEnding);
    connect(m_aims, &AimPanel::marked, m_editor, &ItemEditor::setMarks);
    connect(m_editor, &ItemEditor::finished, this, [this] { m_queue->step(1); });
    connect(m_editor, &ItemEditor::edited, this, [this](const Worksheet& sheet, std::optional<int> field) {
        if (m_shown) {
            m_session.change(m_shown->position, sheet, field);
        }
    });
    connect(&session, &RepairSession::edited, this, [this](int position) {
        m_queue->goTo(position);
        showSheet();
    });
    const auto followCursor = [this] {
        if (QWidget* box = QApplication::focusWidget(); m_editor->isAncestorOf(box)) {
            m_form->ensureWidgetVisible(box, 0, space::section);
        }
    };
    connect(qApp, &QApplication::focusChanged, m_form, followCursor);
    connect(m_editor, &ItemEditor::edited, m_form, followCursor);
    showSheet();
}

QAction* EditTab::addCommand(const char* name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& perform) {
    QAction* action = makeAction(this, name, text, keys);
    connect(action, &QAction::triggered, this, [this, perform] {
        if (m_shown) {
            perform();
        }
    });
    return action;
}

QLayout* EditTab::addCommands() {
    addCommand("editEnding", tr("Go to the Ending"), {Qt::CTRL | Qt::Key_E},
               [this] { m_editor->focusEnding(); });
    addCommand("goToQueue", tr("Go to the Queue"), {Qt::CTRL | Qt::Key_L}, [this] { m_queue->setFocus(); });
    addCommand("nextInQueue", tr("Next Item"), {Qt::ALT | Qt::Key_Down}, [this] { m_queue->step(1); });
    addCommand("previousInQueue", tr("Previous Item"), {Qt::ALT | Qt::Key_Up}, [this] { m_queue->step(-1); });
    addCommand("makeRight", tr("Make This Ending the Right One"), {Qt::CTRL | Qt::Key_R}, [this] {
        alter([this](Worksheet& sheet) {
            if (sheet.item.endings.size() > 1) {
                sheet.setAnswer(m_editor->currentEnding());
            }
        });
    });
    QAction* keep =
        addCommand("keepItem", tr("Keep"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] {
            alter([](Worksheet& sheet) {
                sheet.kept = true;
                sheet.dropped = false;
            });
            m_queue->step(1);
        });
    m_drop = addCommand("dropItem", tr("Drop"), {Qt::CTRL | Qt::Key_D}, [this] { drop(); });
    m_mirror = addCommand("mirrorItem", tr("Mirror"), {Qt::CTRL | Qt::Key_M}, [this] { mirror(); });
    m_suggest = addCommand("suggestRewrites", tr("Suggest"), {Qt::CTRL | Qt::Key_G}, [this] {
        m_suggestions->suggest(m_queue->position().value_or(0), m_editor->currentEnding());
    });
    QAction* revert = addCommand("revertItem", tr("Revert"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [this] {
        alter([this](Worksheet& sheet) {
            sheet = m_session.draft().savedSheetAt(m_queue->position().value_or(0));
        });
    });
    return row({makeButton(keep), makeButton(m_drop), makeButton(m_mirror), makeButton(m_suggest), Stretch{},
                makeButton(revert)},
               space::tight);
}

void EditTab::offer(DatasetId dataset, RepairQueue queue) {
    m_queue->offer(dataset, std::move(queue));
}

void EditTab::refresh() {
    m_placeholder->setEnabled(!m_session.workspace().overview().readOnly);
    m_queue->refresh();
    m_aims->refresh();
}

void EditTab::goTo(int position) {
    m_queue->goTo(position);
}

void EditTab::alter(const std::function<void(Worksheet&)>& change) {
    if (m_shown && m_placeholder->isEnabled()) {
        m_session.changeEach(std::array{m_shown->position}, change);
    }
}

void EditTab::showNewItem() {
    const std::optional<int> position = m_queue->position();
    const std::optional<ItemRef> wanted =
        position ? std::optional(ItemRef{.dataset = m_session.draft().dataset(), .position = *position})
                 : std::nullopt;
    const bool another = m_shown != wanted;
    const bool takesFocus = !m_shown || m_placeholder->isAncestorOf(QApplication::focusWidget());
    m_shown = wanted;
    showSheet();
    if (another) {
        m_suggestions->dismiss();
        m_editor->setMarks({});
        m_editor->startAtWrongEnding();
    }
    if (another && wanted && takesFocus && isVisible() &&
        !m_queue->isAncestorOf(QApplication::focusWidget())) {
        m_editor->focusEnding();
    }
    if (another) { // A long item is read from its beginning.
        m_form->verticalScrollBar()->setValue(0);
    }
}

void EditTab::showSheet() {
    m_aims->judge(m_shown ? std::optional(m_shown->position) : std::nullopt);
    if (!m_shown) {
        m_placeholder->showMessage(m_session.isAnalysing() ? tr("Auditing…") : tr("This queue is empty"),
                                   tr("Rewrite, relabel, mirror or drop items here. The edits collect in a "
                                      "draft, and become a new version."));
        return;
    }
    const Draft& draft = m_session.draft();
    const Worksheet sheet = draft.sheetAt(m_shown->position);
    const Dataset* dataset = m_session.workspace().overview().dataset(draft.dataset());
    QStringList parts{tr("Item %L1").arg(m_shown->position + 1), draft.stateAt(m_shown->position),
                      sheet.item.fields.contains(modelWrittenField) ? tr("model-written") : QString()};
    parts.removeAll(QString());
    m_title->setText(parts.join(u" · "_s));
    m_title->setToolTip(plainTooltip(sheet.item.id));
    m_why->setText(m_queue->why());
    m_editor->setSheet(sheet, dataset != nullptr && dataset->questions);
    m_fault->setText(draft.faultAt(m_shown->position));
    m_fault->setVisible(!m_fault->text().isEmpty());
    m_drop->setText(sheet.dropped ? tr("Restore") : tr("Drop"));
    m_mirror->setText(sheet.mirror && !sheet.mirrorIsSaved ? tr("Unmirror") : tr("Mirror"));
    m_mirror->setEnabled(sheet.item.answer && !sheet.mirrorIsSaved);
    m_suggest->setEnabled(sheet.item.answer.has_value());
    m_placeholder->showContents();
}

void EditTab::drop() {
    const std::vector<int> positions = m_queue->selectedPositions();
    if (positions.size() < 2) {
        bool dropped = false;
        alter([&](Worksheet& sheet) { dropped = sheet.dropped = !sheet.dropped; });
        m_queue->step(dropped ? 1 : 0);
    } else if (m_placeholder->isEnabled()) {
        askForText(this, tr("Drop %Ln Item(s)", nullptr, static_cast<int>(positions.size())), tr("&Reason:"),
                   {}, [this, positions](const QString& reason) {
                       m_session.changeEach(positions, [&](Worksheet& sheet) {
                           sheet.dropped = true;
                           sheet.reason = reason.trimmed().isEmpty() ? sheet.reason : reason.trimmed();
                       });
                   });
    }
}

void EditTab::mirror() {
    bool hasMirror = false;
    alter([&](Worksheet& sheet) {
        sheet.mirror = sheet.mirror ? std::nullopt : std::optional(m_session.draft().newMirror(sheet.item));
        hasMirror = sheet.mirror.has_value();
    });
    if (hasMirror) {
        m_editor->focusMirror();
    } else {
        m_editor->focusEnding();
    }
}

} // namespace epilogue
