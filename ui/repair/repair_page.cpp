#include "ui/repair/repair_page.h"

#include "core/repair/release.h"
#include "core/repair/revision.h"
#include "core/stats/wording.h"
#include "ui/repair/edit_tab.h"
#include "ui/repair/proof_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"

#include <QAction>
#include <QTabWidget>
#include <QToolButton>

namespace epilogue {

RepairPage::RepairPage(Workspace& workspace)
    : WorkspaceView(workspace), m_session(new RepairSession(workspace, this)),
      m_dataset(named(new Picker<DatasetId>(24), "repairDataset", tr("Dataset"))),
      m_state(named(makeLabel({}, Role::Muted), "draftState", {})),
      m_score(named(makeParagraph({}, Role::Heading), "runningScore", {})),
      m_release(makeButton("release", tr("Release…"))) {
    auto* editing = new QWidget;
    QWidget* bar = makeDraftBar();
    m_edit = new EditTab(*m_session);
    editing->setLayout(column({bar, {m_edit, 1}}));
    m_tabs = named(new QTabWidget, "repairTabs", tr("Steps of a repair"));
    for (const auto& [tab, title] : {std::pair<QWidget*, QString>(editing, tr("Edit")),
                                     {new ProofTab(workspace), tr("Before and After")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        m_tabs->addTab(tab, title);
    }
    m_placeholder = new Placeholder(m_tabs);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(
        withMargin(column({row({makeLabel(tr("Dataset"), Role::Muted), m_dataset, {m_state, 1}, m_release}),
                           {m_placeholder, 1}},
                          space::tight),
                   space::wide));

    m_dataset->onPicked(this, [this](auto id) { this->workspace().select(selection().withDataset(id)); });
    connect(m_release, &QPushButton::clicked, this, &RepairPage::askToRelease);
    connect(m_session, &RepairSession::opened, this, &RepairPage::refresh);
    connect(m_session, &RepairSession::stored, this, &RepairPage::showDraftState);
    connect(m_session, &RepairSession::edited, this, &RepairPage::showDraftState);
    connect(m_session, &RepairSession::edited, this, &RepairPage::showRunningScore);
    connect(m_session, &RepairSession::analysed, this, &RepairPage::showRunningScore);
    connect(m_session, &RepairSession::versionSaved, this, [this] { m_tabs->setCurrentIndex(1); });
}

QWidget* RepairPage::makeDraftBar() {
    auto* bar = new QWidget;
    const QUndoStack& history = m_session->history();
    QAction* undo = makeAction(bar, "undoEdit", tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo));
    QAction* redo = makeAction(bar, "redoEdit", tr("Redo"), QKeySequence::keyBindings(QKeySequence::Redo));
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(undo, &QAction::triggered, &history, &QUndoStack::undo);
    connect(redo, &QAction::triggered, &history, &QUndoStack::redo);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    m_discard = makeAction(bar, "discardDraft", tr("Discard…"));
    connect(m_discard, &QAction::triggered, this, [this] {
        confirm(this, tr("Discard the whole draft?"),
                tr("Undo brings it back, until you choose another dataset or close the project."),
                tr("Discard"), [this] { m_session->discard(); });
    });
    m_save = makeButton("saveVersion", tr("Save Version…"), Role::Primary);
    connect(m_save, &QPushButton::clicked, this, &RepairPage::askToSave);
    QAction* save = makeAction(bar, "saveDraft", m_save->text(), {QKeySequence::Save});
    m_save->setToolTip(save->toolTip());
    connect(save, &QAction::triggered, m_save, &QPushButton::click);
    bar->setLayout(
        row({{m_score, 1}, makeButton(undo), makeButton(redo), makeButton(m_discard), m_save}, space::tight));
    return bar;
}

void RepairPage::fix(DatasetId dataset, RepairQueue queue) {
    workspace().select(selection().withDataset(dataset));
    m_tabs->setCurrentIndex(0);
    m_edit->offer(dataset, std::move(queue));
}

void RepairPage::refresh() {
    std::vector<Picker<DatasetId>::Entry> datasets;
    for (const Dataset& dataset : overview().datasets) {
        datasets.emplace_back(dataset.id, dataset.name);
    }
    m_dataset->setEntries(datasets);
    m_dataset->setValue(selection().dataset);
    m_dataset->setEnabled(!datasets.empty());
    const Dataset* dataset = overview().dataset(selection().dataset);
    m_release->setEnabled(dataset != nullptr && !dataset->isCorpus());
    m_session->update();
    showDraftState();
    const QString purpose = tr("This page mends the items that the audit finds, saves them as a new version, "
                               "and checks that it is better.");
    if (dataset == nullptr) {
        m_placeholder->showMessage(tr("Nothing to repair yet"), purpose, tr("Import Stories…"),
                                   [this] { Q_EMIT workspace().importRequested(); });
    } else if (!m_session->isOpen()) {
        m_placeholder->showMessage(tr("Opening…"), purpose);
    } else {
        m_placeholder->showContents();
        m_edit->refresh();
        showRunningScore();
    }
}

void RepairPage::showDraftState() {
    const int edited =
        m_session->isOpen() ? static_cast<int>(m_session->draft().editedPositions().size()) : 0;
    const QString state = m_session->isStored()
                              ? tr("The draft has %Ln item(s), and is on disk.", nullptr, edited)
                              : tr("Writing the draft…");
    m_state->setText(edited > 0 ? state : QString());
    m_save->setEnabled(edited > 0 && !overview().readOnly);
    m_discard->setEnabled(m_save->isEnabled());
}

void RepairPage::showRunningScore() {
    const auto judge = m_session->judge();
    if (!judge || !m_session->isOpen()) {
        m_scoring.cancel();
        m_score->clear();
        return;
    }
    m_scorer.request(
        m_scoring, [judge, draft = m_session->draft()] { return judge->runningScore(draft); },
        [this](const RunningScore& score) {
            const QString saved = percentText(score.saved.value());
            if (score.drafted.items == 0) {
                m_score->setText(tr("Too few items have an answer for a probe to judge their endings."));
            } else if (m_session->draft().editedPositions().empty()) {
                m_score->setText(tr("The style probe gets %1 from the endings alone, where chance is %2.")
                                     .arg(saved, percentText(score.saved.chance())));
            } else {
                m_score->setText(tr("The style probe goes from %1 to %2 with this draft. Saving retrains it, "
                                    "which is the real test.")
                                     .arg(saved, percentText(score.drafted.value())));
            }
        });
}

void RepairPage::askToSave() {
    const Draft& draft = m_session->draft();
    for (const int position : draft.editedPositions()) {
        if (const QString fault = draft.faultAt(position); !fault.isEmpty()) {
            m_edit->goTo(position);
            Q_EMIT workspace().failed(tr("Item %L1 is not finished. %2").arg(position + 1).arg(fault));
            return;
        }
    }
    askForName(this, tr("Save as a Version"),
               nameForNextVersion(overview().datasets, overview().datasetName(draft.dataset())),
               [this](const QString& name) { m_session->saveVersion(name); });
}

void RepairPage::askToRelease() {
    const Dataset dataset = *overview().dataset(selection().dataset);
    askForFolder(this, tr("Where to Make the Release’s Folder"), [this, dataset](const QString& place) {
        const QString folder = QDir(place).filePath(
            QString(dataset.name).replace(QRegularExpression(uR"([/\\]|\A\.)"_s), u"-"_s));
        workspace().startAnnouncedJob(
            tr("Releasing %1").arg(dataset.name), Lane::Interactive,
            [=](Project& project, const Monitor& monitor) {
                releaseDataset(project, dataset.id, folder, monitor);
                return Tr::tr("Wrote %1.").arg(folder) +
                       (dataset.drafted > 0 ? u' ' + Tr::tr("The draft is not part of it.") : QString());
            });
    });
}

} // namespace epilogue
