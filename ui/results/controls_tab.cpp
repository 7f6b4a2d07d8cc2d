#include "ui/results/controls_tab.h"

#include "core/options/placement.h"
#include "core/results/tables.h"
#include "core/runs/run_summary.h"
#include "ui/items/item_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"

#include <QTableView>

namespace epilogue {
namespace {

QString controlsPurpose() {
    return ControlsTab::tr("A run that reads the story loses accuracy when the plot is removed, shuffled or "
                           "swapped with another story’s. "
                           "One that leans on the endings does not.");
}

} // namespace

ControlsTab::ControlsTab(Workspace& workspace)
    : WorkspaceView(workspace), m_title(makeParagraph({}, Role::Heading)),
      m_table(named(makeTableFor(controlsTable({})), "controls", tr("Controls"))),
      m_list(new ItemList(workspace)) {
    auto* contents = new QWidget;
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    contents->setLayout(row(
        {{column({m_title, {m_table, 1}, makeParagraph(controlsPurpose(), Role::Muted)}), 3}, {m_list, 2}},
        space::wide));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));
    connect(&workspace.jobs(), &JobQueue::changed, this, &ControlsTab::refreshIfVisible);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ControlsTab::list);
}

void ControlsTab::refresh() {
    const Run* run = overview().run(selection().run);
    const std::optional<DatasetId> dataset = selection().dataset;
    m_channel.cancel();
    if (run == nullptr || !dataset || run->active() || !run->hasScored(*dataset)) {
        m_shown.reset();
        m_placeholder->showMessage(tr("Choose a run that has scored these items"), controlsPurpose());
        return;
    }
    const AnalysisSubject subject{.run = run->id, .dataset = *dataset, .slice = selection().slice};

    if (m_run != *run || m_shown != subject) {
        m_run = *run;
        m_shown.reset();
        workspace().reader().request(
            m_channel, [subject](Project& project) { return storedControls(project, subject); },
            std::bind_front(&ControlsTab::display, this, subject));
    }
}

void ControlsTab::display(const AnalysisSubject& subject,
                          const std::optional<std::vector<ControlResult>>& results) {
    m_shown = results ? std::optional(subject) : std::nullopt;
    const Run* run = overview().run(subject.run);
    if (results) {
        m_results = *results;
        m_title->setText(
            u"%1. %2"_s.arg(titleOf(m_run), plotUseText(plotSwapOf(m_results, m_run, subject.dataset),
                                                        overview().datasetName(subject.dataset))));
        showTable(m_table, controlsTable(m_results));
        m_table->selectRow(1);
        list();
        m_placeholder->showContents();
    } else if (m_job && workspace().jobs().status(*m_job)) {
        m_placeholder->showMessage(tr("Computing…"), controlsPurpose());
    } else if (run == nullptr || !run->canScore()) {
        m_placeholder->showMessage(tr("This run has no weights to rescore with"), controlsPurpose());
    } else {
        m_placeholder->showMessage(tr("Does this run need the plot?"), controlsPurpose(), tr("Rescore"),
                                   [this, subject, gpu = gpuOf(run->spec.device)] {
                                       m_job = workspace().startJob(
                                           this, tr("Controls"),
                                           {gpu ? Lane::Training : Lane::Interactive, gpu},
                                           [subject](Project& project, const Monitor& monitor) {
                                               return computeControls(project, subject, monitor);
                                           },
                                           [this](const auto& /*results*/) { Q_EMIT computed(); });
                                       refresh();
                                   });
    }
}

void ControlsTab::list() {
    if (const int row = m_table->currentIndex().row(); row >= 0 && m_shown) {
        const ControlResult& result = m_results.at(row);
        m_list->setListing({.title = controlName(result.control),
                            .groups = {{tr("Lost"), result.lost}, {tr("Gained"), result.gained}}},
                           m_shown->dataset);
    }
}

} // namespace epilogue
