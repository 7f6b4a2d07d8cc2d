#include "ui/results/results_page.h"

#include "core/results/tables.h"
#include "ui/groups/group_plot.h"
#include "ui/report/report_dialog.h"
#include "ui/results/controls_tab.h"
#include "ui/results/data_map_tab.h"
#include "ui/results/pair_tab.h"
#include "ui/results/predictions_dialog.h"
#include "ui/results/reproduce_dialog.h"
#include "ui/results/standings_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"
#include "ui/workspace/plot_use_line.h"
#include "ui/workspace/selection_bar.h"

#include <QFileInfo>
#include <QTabWidget>
#include <QTableView>

namespace epilogue {

ResultsPage::ResultsPage(Workspace& workspace)
    : WorkspaceView(workspace), m_conclusion(named(makeParagraph({}, Role::Heading), "conclusion", {})),
      m_legend(makeParagraph({}, Role::Muted)),
      m_tabs(named(new QTabWidget, "resultTabs", tr("Views of the results"))),
      m_table(named(new StandingsView(workspace), "systems", tr("Results"))),
      m_published(named(makeTableFor(publishedTable({})), "published", tr("Published figures"))),
      m_pair(new PairTab(workspace)), m_groups(new GroupPlot), m_commands(new QWidget) {
    QPushButton* import = makeButton("importPredictions", tr("Import Predictions…"));
    QPushButton* reproduce = makeButton("reproduce", tr("Reproduce the Papers…"));
    QPushButton* report = makeButton("saveReport", tr("Save Report…"), Role::Primary);
    m_commands->setLayout(row({import, reproduce, Stretch{}, report}));
    addTabs();
    auto* contents = new QWidget;
    contents->setLayout(
        column({m_conclusion, new PlotUseLine(workspace, Role::Plain), {m_tabs, 1}}, space::tight));
    m_placeholder = new Placeholder(contents);
    setLayout(withMargin(column({new SelectionBar(workspace), {m_placeholder, 1}, m_commands}), space::wide));

    connect(m_table, &StandingsView::comparisonRequested, this, &ResultsPage::compare);
    connect(m_groups, &GroupPlot::chosen, this, [this](const QString& field, const FieldGroup& group) {
        const ItemScope& scope = m_grouped->labelled.scope;
        Q_EMIT this->workspace().itemsRequested({.dataset = scope.dataset,
                                                 .slice = scope.slice,
                                                 .answer = anyAnswer,
                                                 .facet = FieldValue{.field = field, .value = group.value}});
    });
    connect(import, &QPushButton::clicked, this, &ResultsPage::importPredictions);
    connect(reproduce, &QPushButton::clicked, this, [this] { askToReproduce(this->workspace(), this); });
    connect(report, &QPushButton::clicked, this, &ResultsPage::saveReport);
}

void ResultsPage::addTabs() {
    auto* controls = new ControlsTab(workspace());
    connect(controls, &ControlsTab::computed, this, [this] {
        m_asked.reset(); // The table has a column from the controls.
        refreshIfVisible();
    });
    const auto holding = [](QLayout* layout) {
        auto* tab = new QWidget;
        tab->setLayout(layout);
        return tab;
    };
    for (const auto& [tab, title] : std::initializer_list<std::pair<QWidget*, QString>>{
             {holding(column({{m_table, 1}, m_legend})), tr("Table")},

             {m_pair, tr("Side by Side")},
             {controls, tr("Controls")},
             {new DataMapTab(workspace()), tr("Data Map")},
             {m_groups, tr("By Field")},
             {holding(column({{m_published, 1}, makeParagraph(publishedLegend(), Role::Muted)})),
              tr("Published")}}) {
        tab->layout()->setContentsMargins(0, space::normal, 0, 0);
        m_tabs->addTab(tab, title);
    }
}

void ResultsPage::updateStandings() {
    const ItemScope scope = selection().scope();
    const std::tuple asked(scope, systemInputs(overview()), overview().studies);
    if (m_asked == asked) {
        return;
    }
    if (m_asked && std::get<ItemScope>(*m_asked) != scope) {
        m_standings.reset();
    }
    m_asked = asked;
    m_job.cancel();
    if (const Dataset* dataset = overview().dataset(selection().dataset);
        dataset != nullptr && dataset->labelled > 0) {
        workspace().startJob(
            m_job, tr("Comparing the systems on %1").arg(dataset->name),
            [scope](Project& project, const Monitor& monitor) {
                return std::make_shared<const Standings>(
                    standingsOf(project, systemsOn(project, scope, monitor)));
            },
            std::bind_front(&ResultsPage::showStandings, this), [this] { showStandings(nullptr); });
    }
}

void ResultsPage::showStandings(std::shared_ptr<const Standings> standings) {
    m_standings = std::move(standings);
    if (m_standings) {
        display();
    }
    refreshIfVisible();
}

void ResultsPage::refresh() {
    updateStandings();
    const QString purpose =
        tr("This page compares every run, rule, study and imported prediction on the same items.");
    const Dataset* dataset = overview().dataset(selection().dataset);
    m_commands->setVisible(dataset != nullptr);
    if (dataset == nullptr) {
        m_placeholder->showMessage(tr("No results yet"), purpose, tr("Import Stories…"),
                                   [this] { Q_EMIT workspace().importRequested(); });
    } else if (dataset->labelled == 0) {
        offerItemsWithAnswers();
    } else if (!m_standings && m_job.busy()) {
        m_placeholder->showMessage(tr("Comparing…"), purpose);
    } else if (!m_standings) {
        m_placeholder->showMessage(tr("Not compared"), purpose, tr("Compare"), [this] {
            m_asked.reset();
            refresh();
        });
    }
}

void ResultsPage::offerItemsWithAnswers() {
    const QString heading = tr("These items have no answers");
    const QString reason = tr("Systems are compared on items whose right ending is known.");
    const auto other = std::ranges::find_if(overview().datasets, [this](const Dataset& dataset) {
        return dataset.labelled > 0 && dataset.id != selection().dataset;
    });
    if (other == overview().datasets.end()) {
        m_placeholder->showMessage(heading, reason, tr("Import Stories…"),
                                   [this] { Q_EMIT workspace().importRequested(); });
    } else {
        m_placeholder->showMessage(heading, reason, tr("Show Items with Answers"), [this, id = other->id] {
            workspace().select(selection().withDataset(id));
        });
    }
}

void ResultsPage::display() {
    const Standings& standings = *m_standings;
    if (standings.rows.empty()) {
        offerItemsWithAnswers();
        return;
    }
    m_conclusion->setText(standings.conclusion());
    const bool hollow = std::ranges::any_of(standings.rows, [](const Standing& row) {
        return row.system.optimistic || !row.system.caution.isEmpty();
    });
    m_legend->setText((hollow ? tr("A hollow mark is held out, or has a warning.") + u' ' : QString()) +
                      standingsLegend(standings));
    m_table->setStandings(m_standings);
    showTable(m_published, publishedTable(standings));
    m_tabs->setTabVisible(m_tabs->count() - 1, standings.split.has_value());
    m_pair->setStandings(m_standings);
    displayGroups();
    m_placeholder->showContents();
}

void ResultsPage::displayGroups() {
    const Dataset* found = overview().dataset(m_standings->dataset);
    const Dataset dataset = found != nullptr ? *found : Dataset();
    std::vector<const System*> systems;
    for (const Standing& row : m_standings->rows) {
        systems.push_back(&row.system);
    }
    m_groups->setContents(dataset.groupingFields(), &m_standings->labelled, systems);
    m_grouped = m_standings;
    m_tabs->setTabVisible(m_tabs->indexOf(m_groups), !dataset.groupingFields().isEmpty());
}

void ResultsPage::compare(int system) {
    m_pair->choose(system);
    m_tabs->setCurrentWidget(m_pair);
}

void ResultsPage::importPredictions() {
    const Dataset* dataset = overview().dataset(selection().dataset);
    if (dataset == nullptr) {
        return;
    }
    askForFile(this, tr("Predictions for %1").arg(dataset->name), tr("All files (*)"),
               [this, id = dataset->id](const QString& path) {
                   showDialog(new PredictionsDialog(workspace(), path, id, this));
               });
}

void ResultsPage::saveReport() {
    previewReport(workspace(), this);
}

} // namespace epilogue
