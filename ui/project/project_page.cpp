#include "ui/project/project_page.h"

#include "ui/project/dataset_commands.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/interval_table.h"
#include "ui/widgets/placeholder.h"

#include <QFileInfo>
#include <QScopedValueRollback>

#include <ranges>

namespace epilogue {
ProjectPage::ProjectPage(Workspace& workspace)
    : WorkspaceView(workspace), m_cards(workspace),
      m_conclusion(named(makeParagraph({}, Role::Heading), "overviewConclusion", {})),
      m_stepHeading(makeParagraph({}, Role::Heading)), m_stepText(makeParagraph()),
      m_stepButton(makeButton("nextStep", {}, Role::Primary)),
      m_table(
          named(new IntervalTable(scorecardColumns(), shownScorecardColumns()), "datasets", tr("Datasets"))),
      m_placeholder(new Placeholder(m_table)), m_datasetButtons(new QWidget) {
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
        column(
            {column({makeParagraph(QFileInfo(workspace.path()).completeBaseName(), Role::Title),
                     makeParagraph((overview().readOnly ? tr("%1 is read-only, or its disk is full. You "
                                                             "can browse it, or save a copy to work in.")
                                                        : tr("Saved as you work in %1"))
                                       .arg(workspace.path()),
                                   Role::Muted)},
                    0),
             {column({m_conclusion, {m_placeholder, 1}, row({import, hub, Stretch{}, m_datasetButtons})}), 1},
             makeFrame(
                 Role::Card,
                 row({{column({m_stepHeading, m_stepText}, space::tight), 1}, m_stepButton}, space::section),
                 space::normal + space::tight)},
            space::normal + space::tight),
        space::wide));
    connect(&m_cards, &ScorecardKeeper::arrived, this, &ProjectPage::refreshIfVisible);
    connect(&workspace, &Workspace::auditShown, this, [this] { m_auditSeen = true; });
    setUpTable();
}

void ProjectPage::setUpTable() {
    m_table->showAsCards();
    const auto datasetAt = [this](const QModelIndex& index) { return m_listed.at(index.row()); };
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
        if (index.column() == scorecardItemsColumn) {
            list(index);
        }
    });
}

void ProjectPage::addRows(std::vector<IntervalRow>& rows, const Dataset& root) {
    constexpr int deepestIndent = 3;
    std::vector<std::pair<const Dataset*, int>> waiting{{&root, 0}};
    while (!waiting.empty()) {
        const auto [dataset, depth] = waiting.back();
        waiting.pop_back();
        rows.push_back(scorecardRow(overview(), *dataset, m_cards.cardOf(*dataset)));
        rows.back().depth = std::min(depth, deepestIndent);
        m_listed.push_back(dataset->id);
        for (const Dataset& version : std::views::reverse(overview().datasets)) {
            if (version.parent == dataset->id) {
                waiting.emplace_back(&version, depth + 1);
            }
        }
    }
}

QString ProjectPage::conclusion() const {
    int judged = 0;
    int biased = 0;
    int waiting = 0;
    for (const Dataset& dataset : overview().datasets) {
        if (const Scorecard* card = m_cards.cardOf(dataset)) {
            judged += card->finding.biased().has_value() ? 1 : 0;
            biased += card->finding.biased() == true ? 1 : 0;
        } else if (!dataset.isCorpus() && dataset.labelled > 0) {
            ++waiting;
        }
    }
    if (judged == 0) {
        return tr("No dataset has a verdict yet.");
    }
    const QString found =
        biased == 0 ? tr("The endings alone are not shown to beat chance in any audited dataset.")
                    : tr("The endings alone beat chance in %1 of %n audited dataset(s).", nullptr, judged)
                          .arg(biased);
    return waiting == 0 ? found : found + u' ' + tr("Not audited yet: %L1.").arg(waiting);
}

void ProjectPage::refresh() {
    m_cards.update();
    m_conclusion->setText(conclusion());
    m_conclusion->setVisible(!overview().datasets.empty());
    m_step = nextStep(workspace(), m_auditSeen);
    m_stepHeading->setText(m_step.heading);
    m_stepText->setText(m_step.text);
    m_stepButton->setText(m_step.button);

    const QScopedValueRollback refreshing(m_refreshing, true);
    std::vector<IntervalRow> rows;
    m_listed.clear();
    for (const Dataset& dataset : overview().datasets) {
        if (overview().dataset(dataset.parent) == nullptr) {
            addRows(rows, dataset);
        }
    }
    m_datasetButtons->setEnabled(!rows.empty());
    m_table->setRows(std::move(rows));
    if (const Dataset* dataset = overview().dataset(selection().dataset)) {
        m_table->selectKey(dataset->uuid);
        m_placeholder->showContents();
    } else {
        m_placeholder->showMessage(
            tr("No datasets yet"),
            tr("Each benchmark gets a scorecard here, from chance through endings only and the best model to "
               "people. To look around first, add the model-written sample."),
            tr("Add the Sample"), [this] { addSample(workspace()); });
    }
}

} // namespace epilogue
