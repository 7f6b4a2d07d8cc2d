#include "ui/project/project_page.h"

#include "ui/project/dataset_commands.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_export.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/text_table_model.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTableView>

namespace epilogue {
namespace {

constexpr int itemsColumn = 1;

std::vector<TextTableModel::Column> datasetColumns() {
    return {
        {.title = ProjectPage::tr("Name")},
        {.title = ProjectPage::tr("Items"), .help = ProjectPage::tr("Click a number to list the items.")},
        {.title = ProjectPage::tr("With answers")},
        {.title = ProjectPage::tr("Endings")},
        {.title = ProjectPage::tr("Endings alone give"),
         .help = ProjectPage::tr("The best rule, probe or run that never reads the plot, with its 95% "
                                 "interval. A large dataset has it once the Bias page has audited it.")},
        {.title = ProjectPage::tr("Times tested on"),
         .help = ProjectPage::tr("Counts deleted runs too. The more often a test set is looked at, the less "
                                 "its best figure means.")},
        {.title = ProjectPage::tr("Source")}};
}

} // namespace

ProjectPage::ProjectPage(Workspace& workspace)
    : WorkspaceView(workspace), m_stepHeading(makeParagraph({}, Role::Heading)), m_stepText(makeParagraph()),
      m_stepButton(makeButton("nextStep", {}, Role::Primary)),
      m_model(new TextTableModel(datasetColumns(), this)),
      m_table(named(makeTable(m_model), "datasets", tr("Datasets"))), m_placeholder(new Placeholder(m_table)),
      m_datasetButtons(new QWidget) {
    using Command = void (*)(Workspace&, QWidget*, const Dataset&);
    const auto button = [this](const char* name, const QString& text, Command command) {
        QPushButton* made = makeButton(name, text);
        connect(made, &QPushButton::clicked, this, [this, command] {
            if (const Dataset* dataset = overview().dataset(selection().dataset)) {
                command(this->workspace(), this, *dataset);
            }
        });
        return made;
    };
    m_datasetButtons->setLayout(row({button("exportDataset", tr("Export…"), exportDataset),
                                     button("renameDataset", tr("Rename…"), askToRenameDataset),
                                     button("deleteDataset", tr("Delete…"), askToDeleteDataset)}));
    QPushButton* import = makeButton("importStories", tr("Import…"));
    connect(import, &QPushButton::clicked, &workspace, &Workspace::importRequested);
    QPushButton* hub = makeButton("importFromHub", tr("From Hugging Face…"));
    connect(hub, &QPushButton::clicked, this, [this] { importFromHub(this->workspace(), this); });
    connect(m_stepButton, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_step.action)); });

    setLayout(withMargin(
        column({column({makeParagraph(QFileInfo(workspace.path()).completeBaseName(), Role::Title),
                        makeParagraph((overview().readOnly ? tr("%1 is read-only, or its disk is full. You "
                                                                "can browse it, or save a copy to work in.")
                                                           : tr("Saved as you work in %1"))
                                          .arg(workspace.path()),
                                      Role::Muted)},
                       0),
                makeFrame(Role::Card,
                          row({{column({m_stepHeading, m_stepText}, space::tight), 1}, m_stepButton},
                              space::section),
                          space::wide),
                {column({row({makeLabel(tr("Datasets"), Role::Heading), Stretch{}, import, hub,
                              m_datasetButtons}),
                         m_placeholder}),
                 1}},
               space::wide),
        space::section));
    setUpTable();
}

void ProjectPage::setUpTable() {
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setStretchLastSection(true);
    offerTableExport(m_table);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::wide);
    const auto datasetAt = [this](const QModelIndex& index) {
        return DatasetId{m_model->keyAt(index.row())};
    };
    const auto list = [=, this](const QModelIndex& index) {
        Q_EMIT workspace().itemsRequested({.dataset = datasetAt(index)});
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [=, this](const QModelIndex& current) {
                if (current.isValid() && !m_refreshing) {
                    workspace().select(selection().withDataset(datasetAt(current)));
                }
            });
    connect(m_table, &QTableView::activated, this, list);
    connect(m_table, &QTableView::clicked, this, [=](const QModelIndex& index) {
        if (index.column() == itemsColumn) {
            list(index);
        }
    });
}

QStringList ProjectPage::cellsOf(const Dataset& dataset) const {
    const Findings& findings = workspace().findings();
    const auto found = findings.find(dataset.id);
    const QString endingsAlone = (found != findings.end() ? found->second : Finding()).figure();
    return {dataset.name,
            locale().toString(dataset.items),
            locale().toString(dataset.labelled),
            dataset.isCorpus() ? tr("1 (corpus)") : locale().toString(dataset.endings),
            endingsAlone,
            locale().toString(dataset.scorings),
            dataset.parent
                ? tr("Version of %1 · %2").arg(overview().datasetName(dataset.parent), dataset.source)
                : dataset.source};
}

void ProjectPage::refresh() {
    m_step = nextStep(workspace());
    m_stepHeading->setText(m_step.heading);
    m_stepText->setText(m_step.text);
    m_stepButton->setText(m_step.button);

    std::vector<TextTableModel::Row> rows;
    for (const Dataset& dataset : overview().datasets) {
        rows.push_back({.key = numberOf(dataset.id), .cells = cellsOf(dataset)});
    }
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_model->setRows(rows);
    m_datasetButtons->setEnabled(!rows.empty());
    if (const auto dataset = selection().dataset) {
        m_table->selectRow(m_model->indexOfKey(numberOf(*dataset)).row());
        m_placeholder->showContents();
    } else {
        m_placeholder->showMessage(
            tr("No datasets yet"),
            tr("Imported files are listed here with their sizes. To look around first, add "
               "400 model-written sample items."),
            tr("Add the Sample"), [this] { addSample(workspace()); });
    }
}

} // namespace epilogue
