#include "ui/clusters/clusters_page.h"

#include "core/atlas/atlas_export.h"
#include "core/atlas/atlas_space.h"
#include "core/atlas/atlas_wording.h"
#include "core/clusters/assignment_export.h"
#include "core/clusters/check_wording.h"
#include "core/clusters/cluster_model.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/stats/wording.h"
#include "ui/atlas/atlas_view.h"
#include "ui/clusters/accuracy_tab.h"
#include "ui/clusters/cards_tab.h"
#include "ui/clusters/checks_tab.h"
#include "ui/clusters/map_tab.h"
#include "ui/clusters/stages_tab.h"
#include "ui/clusters/story_panel.h"
#include "ui/runs/run_launcher.h"
#include "ui/runs/train_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"

#include <QAction>
#include <QDialog>
#include <QRegularExpression>
#include <QTabWidget>
#include <QToolButton>

#include <ranges>

namespace epilogue {

ClustersPage::ClustersPage(Workspace& workspace)
    : WorkspaceView(workspace), m_session(new ClusterSession(workspace, this)),
      m_atlas(new AtlasSession(workspace, m_session->undoStack(), this)),
      m_launcher(new RunLauncher(workspace, this)),
      m_run(named(new Picker<RunId>, "clustering", tr("Clustering"))),
      m_dataset(named(new Picker<DatasetId>, "clusteredDataset", tr("Stories to show"))),
      m_summary(named(makeParagraph(), "clusterSummary", {})),
      m_resume(makeButton("resumeClustering", tr("Resume"), Role::Primary)),
      m_export(makeButton("exportClusters", tr("Export…"))),
      m_delete(makeButton("deleteClustering", tr("Delete…"))),
      m_tabs(named(new QTabWidget, "clusterTabs", tr("Views of the clusters"))),
      m_stages(new StagesTab(workspace)), m_panel(new StoryPanel(*m_session)) {
    auto* cards = new CardsTab(*m_session);
    auto* accuracy = new AccuracyTab(*m_session);
    for (const auto& [tab, title] :
         std::initializer_list<std::pair<QWidget*, QString>>{{new MapTab(*m_session), tr("Map")},
                                                             {cards, tr("Cards")},
                                                             {accuracy, tr("Accuracy")},
                                                             {new ChecksTab(*m_session), tr("Checks")},
                                                             {m_stages, tr("Training")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        m_tabs->addTab(m_tabs->count() < 3 ? m_storyViews.emplace_back(new Placeholder(tab)) : tab, title);
    }
    QPushButton* create = makeButton("newClustering", tr("New…"));
    auto* atlasView = new AtlasView(*m_atlas);
    m_atlasPlace = new Placeholder(atlasView);
    m_tabs->hide(); // Only one of the two views ever shows, and both together would not fit a small screen.
    m_panel->hide();
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* contents = new QWidget;
    contents->setLayout(row({{withMargin(column({row({{m_run, 3},
                                                      makeLabel(tr("Show"), Role::Muted),
                                                      {m_dataset, 2},
                                                      m_resume,
                                                      m_export,
                                                      m_delete,
                                                      create}),
                                                 row({{m_summary, 1}, makeUndoButtons()}),
                                                 {m_tabs, 1},
                                                 {m_atlasPlace, 1}}),
                                         space::wide),
                              1},
                             m_panel},
                            0));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));

    m_run->onPicked(this, [this](auto run) { showRun(run.value_or(RunId())); });
    m_dataset->onPicked(this, [this](auto) { refresh(); });
    connect(m_resume, &QPushButton::clicked, this,
            [this] { this->workspace().scheduler().resume(m_run->value().value_or(RunId())); });
    connect(m_atlas, &AtlasSession::updated, this, &ClustersPage::displayAtlas);
    connect(atlasView, &AtlasView::runRequested, this,
            [this](const RunRequest& request) { m_launcher->start({.requests = {request}}); });
    connect(create, &QPushButton::clicked, this, &ClustersPage::createClustering);
    connect(m_export, &QPushButton::clicked, this, &ClustersPage::exportStories);
    connect(m_delete, &QPushButton::clicked, this, &ClustersPage::removeClustering);
    connect(&workspace, &Workspace::written, this, &ClustersPage::refreshIfVisible);
    connect(m_session, &ClusterSession::changed, this, &ClustersPage::display);
    connect(accuracy, &AccuracyTab::clusterRequested, this, [this, cards](int cluster) {
        m_tabs->setCurrentIndex(1);
        cards->showCluster(cluster);
    });
    connect(m_launcher, &RunLauncher::queued, this, [this](RunId run) {
        m_awaited = run;
        m_tabs->setCurrentWidget(m_stages);
        refresh();
        showRun(run);
    });
}

QLayout* ClustersPage::makeUndoButtons() {
    QUndoStack* stack = &m_session->undoStack();
    QAction* undo = makeAction(this, "undo", tr("Undo"), {QKeySequence::Undo});
    QAction* redo = makeAction(this, "redo", tr("Redo"), {QKeySequence::Redo});
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(undo, &QAction::triggered, stack, &QUndoStack::undo);
    connect(redo, &QAction::triggered, stack, &QUndoStack::redo);
    connect(stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    return row({makeButton(undo), makeButton(redo)});
}

const Run* ClustersPage::currentRun() const {
    return overview().run(m_run->value());
}

void ClustersPage::showRun(RunId run) {
    m_run->setValue(run);

    refresh();
}

void ClustersPage::refresh() {
    std::vector<Picker<RunId>::Entry> runs;
    for (const Run& run : std::views::reverse(overview().runs)) {
        if (run.kind == RunKind::Clustering) {
            const QString status =
                run.status == RunStatus::Finished ? QString() : u" · "_s + statusName(run.status);
            runs.emplace_back(run.id,
                              titleOf(run) + u" · "_s + overview().datasetName(run.spec.train) + status);
        }
    }
    m_run->setEntries(runs);
    std::vector<Picker<DatasetId>::Entry> datasets;
    std::ranges::transform(overview().datasets, std::back_inserter(datasets),
                           [](const Dataset& each) { return Picker<DatasetId>::Entry{each.id, each.name}; });
    m_dataset->setEntries(datasets);

    const Run* run = currentRun();
    const int margin = run == nullptr ? space::wide : 0; // The story panel reaches the edge.
    layout()->setContentsMargins(margin, margin, margin, margin);
    if (run == nullptr) {
        const QString purpose = tr("Map whole stories into named themes, see how their feelings rise and "
                                   "fall, and search them by meaning.");
        if (datasets.empty()) {
            m_placeholder->showMessage(tr("No stories to cluster yet"), purpose, tr("Import Stories…"),
                                       [this] { Q_EMIT workspace().importRequested(); });
        } else {
            m_placeholder->showMessage(tr("No clustering yet"), purpose, tr("Cluster Stories…"),
                                       [this] { createClustering(); });
        }
        return;
    }
    if (std::exchange(m_shown, run->id) != run->id) {
        m_dataset->setValue(run->spec.train);
    }
    const DatasetId dataset = m_dataset->value().value_or(run->spec.train);
    if (run->spec.model == atlasModel) {
        m_atlas->update(*run, dataset);
    } else {
        m_stages->setRun(run->id);
        m_session->update(*run, dataset);
    }
}

QString ClustersPage::summaryOf(const Run& run) const {
    QStringList parts{QStringList{tr("Of %1").arg(overview().datasetName(run.spec.train)),
                                  tr("seed %1").arg(run.spec.seed)} +
                      changedSettings(run.spec).filter(QRegularExpression(
                          u"^(?!source|threads|precision|vector_precision|features|k=)"_s))};
    if (run.status != RunStatus::Finished) {
        parts.append(statusName(run.status));
    }
    if (run.accuracyOn(run.spec.test)) {
        parts.append(tr("chooses endings of %1 at %2")
                         .arg(overview().datasetName(run.spec.test), testAccuracyText(run)));
    }
    return (QStringList{parts.join(u" · "_s) + u'.'} + run.notes).join(u' ');
}

void ClustersPage::display() {
    const Run* run = currentRun();
    const ClusterSession::Contents& contents = m_session->contents();
    if (run == nullptr || contents.run != run->id) {
        return;
    }
    const std::optional<ClusterChecks> checks =
        contents.clustering ? contents.clustering->checks : std::nullopt;
    const QString conclusion = checksConclusion(checks.value_or(ClusterChecks()));
    m_summary->setText(QString(conclusion + u' ' + summaryOf(*run)).trimmed());
    showControls(*run, contents.stories != nullptr);
    if (contents.stories) {
        std::ranges::for_each(m_storyViews, &Placeholder::showContents);
    } else {
        std::ranges::for_each(m_storyViews, [&](Placeholder* view) {
            explainAbsence(*view, *run, contents.corpus != nullptr);
        });
    }
    if (m_awaited == run->id && (contents.clustering || !run->active())) {
        m_awaited.reset();
        m_tabs->setCurrentIndex(0);
    }
    m_session->wantSystems();
}

void ClustersPage::displayAtlas() {
    const Run* run = currentRun();
    const AtlasSession::Contents& contents = m_atlas->contents();
    if (run == nullptr || contents.run.id != run->id) {
        return;
    }
    m_summary->setText((contents.mapped ? themesConclusion(contents.atlas) + u' ' : QString()) +
                       summaryOf(*run));
    showControls(*run, contents.stories != nullptr);
    if (contents.stories) {
        m_atlasPlace->showContents();
    } else {
        explainAbsence(*m_atlasPlace, *run, contents.mapped != nullptr);
    }
}

void ClustersPage::showControls(const Run& run, bool hasStories) {
    const bool isAtlas = run.spec.model == atlasModel;
    m_resume->setVisible(run.resumable());
    m_export->setEnabled(hasStories);
    m_delete->setEnabled(!run.active());
    m_panel->setVisible(hasStories && !isAtlas);
    m_tabs->setVisible(!isAtlas);
    m_atlasPlace->setVisible(isAtlas);
    m_placeholder->showContents();
}

void ClustersPage::explainAbsence(Placeholder& view, const Run& run, bool hasClusters) {
    if (hasClusters) {
        view.showMessage(
            tr("“%1” is not in these clusters yet").arg(overview().datasetName(m_dataset->value())),
            tr("Its stories can be put into the clusters and onto the map, which stay as they are."),
            run.active() ? QString() : tr("Place Its Stories"), [this] { placeDataset(); });
    } else if (run.active()) {
        view.showMessage(tr("The clusters are on their way"),
                         run.spec.model == atlasModel
                             ? tr("The themes come first, then the map and the arcs. A stop loses little, "
                                  "since the run can be resumed.")
                             : tr("Their curves grow on the Training tab."));
    } else {
        view.showMessage(tr("%1, with no clusters").arg(statusName(run.status)), run.message);
    }
}

void ClustersPage::createClustering() {
    constexpr QSize size(420, 500);
    auto* dialog = new QDialog(this);
    auto* form = new TrainForm(workspace(), TrainForm::Purpose::Clustering);
    dialog->setWindowTitle(tr("New Clustering"));
    dialog->setLayout(column({form}));
    dialog->resize(size);
    connect(form, &TrainForm::submitted, m_launcher, &RunLauncher::start);
    connect(form, &TrainForm::cancelled, dialog, &QDialog::reject);
    connect(m_launcher, &RunLauncher::queued, dialog, &QDialog::accept);
    showDialog(dialog);
}

void ClustersPage::placeDataset() {
    const Run* run = currentRun();
    if (const auto dataset = m_dataset->value(); run != nullptr && dataset) {
        workspace().startJob(tr("Placing %1").arg(overview().datasetName(dataset)), Lane::Interactive,
                             [run = *run, dataset = *dataset](Project& project, const Monitor& monitor) {
                                 (run.spec.model == atlasModel ? placeInAtlas : epilogue::placeDataset)(
                                     project, run.id, dataset, monitor);
                             });
    }
}

void ClustersPage::exportStories() {
    const Run* run = currentRun();
    if (const auto dataset = m_dataset->value(); run != nullptr && dataset) {
        askWhereToSave(this, tr("Export Assignments and Coordinates"), tr("CSV (*.csv)"),
                       tr("%1 clusters").arg(overview().datasetName(dataset)), Existing::AskToReplace,
                       [this, run = *run, dataset = *dataset](const QString& path) {
                           workspace().startAnnouncedJob(
                               tr("Exporting clusters"), Lane::Interactive,
                               [=](Project& project, const Monitor& /*monitor*/) {
                                   (run.spec.model == atlasModel ? exportAtlas : exportAssignments)(
                                       project, run, dataset, path);
                                   return tr("Wrote %1.").arg(path);
                               });
                       });
    }
}

void ClustersPage::removeClustering() {
    if (const Run* run = currentRun()) {
        confirm(this, tr("Delete %1?").arg(titleOf(*run)),
                tr("Its names and notes go too, and the stories’ arcs stay. This cannot be undone."),
                tr("Delete"), [this, id = run->id] {
                    workspace().write([id](Project& project) { deleteRun(project, id); });
                });
    }
}

} // namespace epilogue
