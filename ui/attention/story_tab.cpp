#include "ui/attention/story_tab.h"

#include "core/runs/run_summary.h"
#include "ui/attention/item_stepper.h"
#include "ui/attention/map_choice.h"
#include "ui/attention/reading_marks.h"
#include "ui/attention/story_sheet.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/rich_text.h"
#include "ui/workspace/scoring_prompt.h"

#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>

namespace epilogue {

StoryTab::StoryTab(Workspace& workspace)
    : WorkspaceView(workspace), m_choice(new MapChoice(workspace)),
      m_sheet(named(new StorySheet, "heatmap", tr("The story and its map"))), m_legend(new HeatLegend),
      m_status(named(makeParagraph({}, Role::Error), "readingStatus", {})),
      m_progress(named(new QProgressBar, "mapProgress", tr("Computing the map"))),
      m_pin(named(new Picker<RunId>(14), "pinnedRun", tr("Second run to compare with"))),
      m_revert(makeButton("revert", tr("Back to the Original"))),
      m_kept(named(makeLabel({}, Role::Muted), "keptEdits", {})),
      m_save(makeButton("saveEdits", tr("Save Edits…"))), m_drafts(workspace), m_own(workspace.path()),
      m_pinned(workspace.path()) {
    for (Picker<int>*& side : m_sides) {
        side = named(new Picker<int>, &side == m_sides.data() ? "firstEnding" : "secondEnding",
                     tr("Ending to compare"));
        side->hide();
        side->onPicked(this, [this](auto) {
            m_contest = {.first = m_sides[0]->currentIndex(), .second = m_sides[1]->currentIndex()};
            rescore();
        });
    }
    layOut();
    connect(m_sheet, &StorySheet::edited, this, &StoryTab::keepEdit);
    connect(m_choice, &MapChoice::changed, this, &StoryTab::rescore);
    connect(m_revert, &QPushButton::clicked, this, &StoryTab::revert);
    connect(m_save, &QPushButton::clicked, this, [this] { m_drafts.askToSave(this); });
    connect(&m_drafts, &StoryDrafts::changed, this, &StoryTab::showEditCommands);
    m_pin->onPicked(this, [this](auto) { refresh(); });
    // The pinned run waits for its turn, so that the two do not compete for the cores.
    connect(&m_own, &StoryReader::finished, this, &StoryTab::readWithPinnedRun);
    for (StoryReader* reader : {&m_own, &m_pinned}) {
        connect(reader, &StoryReader::changed, this, &StoryTab::display);
        connect(m_sheet, &StorySheet::pointed, reader, &StoryReader::pointAt);
        connect(reader, &StoryReader::failed, this, [this](const QString& message) {
            m_status->setText(tr("This story cannot be scored. %1").arg(message));
            m_sinceAsked.invalidate();
            display();
        });
    }
    m_whileBusy.setInterval(std::chrono::milliseconds(100));
    m_whileBusy.callOnTimeout(this, &StoryTab::display);
    showEditCommands();
}

void StoryTab::layOut() {
    constexpr int progressWidth = 120;
    QPushButton* newStory = makeButton("newStory", tr("New Story"));
    newStory->setToolTip(plainTooltip(tr("Score a story of your own. Edits never change the dataset.")));
    connect(newStory, &QPushButton::clicked, this, [this] {
        m_loading.cancel();
        present(std::nullopt, {.endings = {{}, {}}});
        m_sheet->setFocus();
    });
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(progressWidth, space::normal);
    offerPictureExport(m_sheet);
    setPictureParts(m_sheet, {m_sheet, m_legend});
    QPushButton* endings = makeButton("endingsButton", tr("Endings"));
    endings->setMenu(m_sheet->endingsMenu());
    QScrollArea* scroller = makeScrollArea(column({m_sheet}));
    // The new card has no place until the layouts have settled.
    connect(m_sheet, &StorySheet::endingAdded, scroller, [scroller](QWidget* added) {
        QTimer::singleShot(std::chrono::milliseconds(50), added,
                           [scroller, added] { scroller->ensureWidgetVisible(added); });
    });
    QFrame* card = makeFrame(
        Role::Card,
        column({m_choice, m_status, {scroller, 1}, row({{m_legend, 1}, m_progress, m_sides[0], m_sides[1]})}),
        space::normal + space::tight);
    setLayout(column({row({new ItemStepper(workspace()), Stretch{}, m_pin}),
                      new ScoringPrompt(workspace()),
                      {card, 1},
                      row({newStory, endings, m_revert, Stretch{}, m_kept, m_save})}));
    layout()->setContentsMargins(0, space::normal, 0, 0);
}

std::optional<RunVersion> StoryTab::versionOf(std::optional<RunId> run) const {
    const Run* found = overview().run(run);
    return found != nullptr && found->canScore() ? std::optional(RunVersion(found->id, found->folds))
                                                 : std::nullopt;
}

void StoryTab::refresh() {
    std::vector<Picker<RunId>::Entry> others{{.label = tr("Pin a second run")}};
    for (const Run& run : overview().runs) {
        if (run.canScore() && run.id != selection().run) {
            others.emplace_back(run.id, titleOf(run));
        }
    }
    m_pin->setEntries(others);
    m_pin->setEnabled(others.size() > 1);
    const std::array versions{versionOf(selection().run), versionOf(m_pin->value())};
    const bool otherRuns = m_versions != versions;
    m_versions = versions;
    m_sheet->showPinned(versions[1].has_value());
    if (m_selected != selection().item()) {
        m_selected = selection().item();
        loadCurrentItem();
    } else if (otherRuns) {
        m_sheet->display({}, {}, false);
        rescore();
    } else {
        display(); // The theme may have changed.
    }
}

void StoryTab::loadCurrentItem() {
    m_loading.cancel();
    if (const auto ref = m_selected) {
        workspace().reader().request(
            m_loading, [ref = *ref](Project& project) { return loadItem(project, ref); },
            [this, ref](const Item& item) { present(ref, item); });
    }
}

void StoryTab::present(std::optional<ItemRef> origin, const Item& original) {
    m_origin = origin;
    m_contest.reset();
    m_sheet->setItem(original);
    m_original = m_sheet->item();
    if (const std::optional<Item> draft = m_drafts.find(origin)) {
        m_sheet->setItem(*draft);
    }
    showEditCommands();
    rescore();
}

void StoryTab::keepEdit() {
    const Item item = m_sheet->item();
    m_drafts.keep(m_origin, item != m_original ? std::optional(item) : std::nullopt);
    if (m_sides[0]->count() != item.endings.size()) {
        m_contest.reset();
    }
    rescore();
}

void StoryTab::revert() {
    if (!m_origin) {
        loadCurrentItem();
        return;
    }
    confirm(this, tr("Discard your edit of this item?"),
            tr("The page goes back to the item as the dataset has it."), tr("Discard"), [this] {
                m_drafts.keep(m_origin, std::nullopt);
                present(m_origin, Item(m_original));
            });
}

void StoryTab::showEditCommands() {
    m_revert->setText(m_origin ? tr("Back to the Original") : tr("Back to the Dataset"));
    m_revert->setVisible(m_origin ? m_drafts.find(m_origin).has_value() : m_selected.has_value());
    m_sheet->setEdited(m_drafts.find(m_origin).has_value());
    m_kept->setText(tr("%n edited item(s) kept", nullptr, m_drafts.unsaved()));
    m_kept->setVisible(m_drafts.unsaved() > 0);
    m_save->setVisible(m_drafts.unsaved() > 0 && !overview().readOnly);
}

void StoryTab::rescore() {
    const Item item = m_sheet->item();
    const bool incomplete = item.endings.contains(QString());
    m_own.clear();
    m_pinned.clear();
    m_status->setText(incomplete ? tr("The story is scored as soon as each card has an ending.") : QString());
    setRole(m_status, incomplete ? Role::Muted : Role::Error);
    m_sinceAsked.invalidate();
    if (const auto run = m_versions[0]; run && !incomplete && !item.endings.isEmpty()) {
        m_sinceAsked.start();
        m_own.read({.run = *run,
                    .item = item,
                    .origin = m_origin,
                    .contest = m_contest,
                    .kind = m_choice->kind(),
                    .focus = m_choice->focus()});
    }
    display();
}

void StoryTab::readWithPinnedRun() {
    if (const auto run = m_versions[1]) {
        m_pinned.read({.run = *run,
                       .item = m_sheet->item(),
                       .origin = m_origin,
                       .contest = m_contest,
                       .kind = m_choice->kind()});
    }
}

void StoryTab::offerContests(const StoryReading& reading) {
    const Item& item = reading.explanation.item;
    std::vector<Picker<int>::Entry> entries;
    entries.reserve(item.endings.size());
    for (int ending = 0; ending < item.endings.size(); ++ending) {
        entries.emplace_back(ending, endingName(item, ending));
    }
    for (Picker<int>* side : m_sides) {
        side->setEntries(entries);
        side->setVisible(entries.size() > 2);
    }
    m_contest = reading.contest;
    m_sides[0]->setValue(reading.contest.first);
    m_sides[1]->setValue(reading.contest.second);
}

void StoryTab::display() {
    // For this long the last colours stay, so that typing does not flicker. After it they would mislead.
    constexpr std::chrono::milliseconds moment(500);
    const std::optional<double> progress = m_own.progress() ? m_own.progress() : m_pinned.progress();
    const bool justAsked = m_sinceAsked.isValid() && m_sinceAsked.durationElapsed() < moment;
    m_sheet->display(m_own.reading(), m_pinned.reading(), justAsked);
    m_status->setVisible(!m_status->text().isEmpty());
    m_progress->setVisible(progress && !justAsked);
    m_progress->setValue(qRound(100 * progress.value_or(0)));
    if (!progress) {
        m_whileBusy.stop();
    } else if (!m_whileBusy.isActive()) {
        m_whileBusy.start();
    }
    if (const std::optional<StoryReading>& reading = m_own.reading()) {
        offerContests(*reading);
        m_choice->setAttentionLayout(reading->explanation.layout);
        m_legend->setScale(plotScaleOf(*reading), legendCaptionOf(*reading));
    }
}

} // namespace epilogue
