#include "ui/repair/proof_tab.h"

#include "core/repair/change_study.h"
#include "core/repair/proof_wording.h"
#include "core/stats/wording.h"
#include "ui/repair/change_list.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/table_view.h"
#include "ui/workspace/download_prompt.h"

#include <QScrollArea>
#include <QTableView>

namespace epilogue {

ProofTab::ProofTab(Workspace& workspace)
    : WorkspaceView(workspace), m_headline(named(makeParagraph({}, Role::Verdict), "proofHeadline", {})),
      m_detail(named(makeParagraph(), "proofDetail", {})),
      m_against(named(new Picker<DatasetId>, "proofAgainst", tr("The earlier version"))),
      m_onlyChanged(named(new Picker<bool>, "proofItems", tr("Which items"))),
      m_chart(named(new BarChart(tr("Accuracy (%). Orange: endings only. Blue: whole story.")), "proofChart",
                    tr("Accuracy before and after"))),
      m_cues(named(makeTableFor(cueChangesTable({})), "cueChanges", tr("Cues that went and came"))),
      m_cuesPlace(new Placeholder(m_cues)), m_changes(new ChangeList),
      m_deeper(makeButton("proveDeeper", {})),
      m_study(makeButton("studyChanges", tr("Study the Changed Items"))) {
    m_chart->setDrawsDots(true);
    m_onlyChanged->setEntries({{false, tr("All items")}, {true, tr("Changed items")}});
    QLabel* legend = makeParagraph(proofLegend(), Role::Muted);
    legend->setFont(smaller(font()));
    auto* left = new QWidget;
    left->setLayout(
        column({row({{m_against, 1}, {m_onlyChanged, 1}}),
                {makeFrame(Role::Card, column({makeScrollArea(column({m_chart}))}), space::normal), 1},
                legend,
                row({m_deeper, m_study, Stretch{}})},
               space::tight));
    for (QWidget* part : std::initializer_list<QWidget*>{left, m_cuesPlace, m_changes}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* contents = new QWidget;
    contents->setLayout(
        column({column({m_headline, m_detail}, 0),
                {row({{left, 11}, {column({{m_cuesPlace, 2}, {m_changes, 3}}), 9}}, space::wide), 1}}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));

    m_against->onPicked(this, [this](auto) { refresh(); });
    m_onlyChanged->onPicked(this, [this](auto) { plot(); });
    connect(m_deeper, &QPushButton::clicked, this, &ProofTab::lookDeeper);
    connect(m_study, &QPushButton::clicked, this, &ProofTab::startStudy);
}

void ProofTab::refresh() {
    const Dataset* dataset = overview().dataset(selection().dataset);
    if (dataset == nullptr || !dataset->parent || dataset->isCorpus()) {
        m_proving.cancel();
        m_asked.reset();
        showWhyEmpty(dataset);
        return;
    }
    std::vector<Picker<DatasetId>::Entry> earlier;
    for (const DatasetId ancestor : ancestorsOf(overview().datasets, dataset->id)) {
        earlier.emplace_back(ancestor, tr("Against %1").arg(overview().datasetName(ancestor)));
    }
    m_against->setEntries(earlier);
    if (!m_asked || m_asked->first.version != dataset->id) {
        m_against->setValue(dataset->parent);
    }
    const ProofRequest request{.version = dataset->id, .against = m_against->value()};
    Overview inputs = systemInputs(overview());
    inputs.studies = overview().studies;
    // A proof scores runs as it goes, and must not be started again by its own writing.
    if (!m_asked || m_asked->first != request ||
        (m_asked->second != inputs && !m_proving.busy() && !m_climbing)) {
        m_asked = {request, std::move(inputs)};
        prove(request);
    }
}

void ProofTab::showWhyEmpty(const Dataset* dataset) {
    const QString purpose = tr("Once a version is saved, fresh probes are trained on it here, to show "
                               "whether the repair worked and what new cues it brought.");
    const auto& datasets = overview().datasets;
    const auto newest =
        std::ranges::find(datasets.rbegin(), datasets.rend(), selection().dataset, &Dataset::parent);
    if (dataset != nullptr && dataset->isCorpus()) {
        m_placeholder->showMessage(tr("A corpus has no endings to choose between"), purpose);
    } else if (dataset == nullptr || newest == datasets.rend()) {
        m_placeholder->showMessage(tr("No version yet"), purpose);
    } else {
        m_placeholder->showMessage(
            tr("This is the original"), purpose, tr("Show Its Newest Version"),
            [this, id = newest->id] { workspace().select(selection().withDataset(id)); });
    }
}

void ProofTab::prove(const ProofRequest& request) {
    if (!m_proof || m_proof->after.id != request.version || m_proof->before.id != request.against ||
        m_placeholder->currentIndex() != 0) {
        m_placeholder->showMessage(tr("Training fresh probes…"), proofLegend());
    }
    workspace().startJob(
        m_proving, tr("Checking %1").arg(overview().datasetName(request.version)),
        [request](Project& project, const Monitor& monitor) {
            return std::make_shared<const Proof>(proveRepair(project, request, monitor));
        },
        [this](std::shared_ptr<const Proof> proof) {
            m_proof = std::move(proof);
            display();
            refreshIfVisible();
        },
        [this, request] {
            m_placeholder->showMessage(tr("Not compared"), proofLegend(), tr("Compare"),
                                       [this, request] { prove(request); });
        });
}

void ProofTab::display() {
    m_headline->setText(proofHeadline(*m_proof));
    m_detail->setText(Tr::tr("Since “%1”: %2.").arg(m_proof->before.name, changesText(m_proof->changes)) +
                      u' ' + proofDetail(*m_proof));
    showTable(m_cues, cueChangesTable(m_proof->cues));
    if (m_proof->cues.empty()) {
        m_cuesPlace->showMessage(tr("No cue went or came"),
                                 tr("No word or rule stands out in either version."));
    } else {
        m_cuesPlace->showContents();
    }
    m_changes->setProof(m_proof);
    const std::optional<Depth> next = depthAfter(m_proof->depth);
    m_deeper->setVisible(next.has_value());
    m_deeper->setEnabled(!m_climbing && !overview().readOnly && m_proof->findingAfter.judged());
    m_deeper->setText(next == Depth::Deep ? tr("Add the Fine-Tuned Probe") : tr("Add the Pretrained Probe"));
    m_study->setEnabled(!overview().readOnly &&
                        std::ranges::any_of(m_proof->changes, [](const ItemChange& change) {
                            return change.after && change.after->answer;
                        }));
    plot();
    m_placeholder->showContents();
}

void ProofTab::plot() {
    const bool changed = m_onlyChanged->value().value_or(false);
    std::vector<Bar> bars;
    Accuracy all;
    for (const ProofRow& row : m_proof->rows) {
        QString label = labelOf(row);
        for (const bool earlier : {true, false}) {
            const Accuracy ofChanged = earlier ? row.changedBefore : row.changedAfter;
            const Accuracy ofAll = earlier ? row.before : row.after;
            if (const Accuracy accuracy = changed ? ofChanged : ofAll; accuracy.items > 0) {
                const QString figure =
                    tr("%1 of %2").arg(percentText(accuracy.value()), countText(accuracy.items));
                bars.emplace_back(accuracyBar(label, accuracy,
                                              (earlier ? tr("before: %1") : tr("after: %1")).arg(figure),
                                              !row.readsPlot))
                    .hollow = earlier;
                label.clear();
                all += accuracy;
            }
        }
    }
    m_chart->setVisible(!bars.empty());
    m_chart->setBars(bars, {.y = 100 * all.chance(), .label = tr("chance")});
}

void ProofTab::lookDeeper() {
    const ProofRequest request{
        .version = m_proof->after.id, .against = m_proof->before.id, .depth = depthAfter(m_proof->depth)};
    askToDownload(workspace(), this, {.source = m_proof->probeCheckpoint}, [this, request] {
        const auto ended = [this] {
            m_climbing = false;
            m_asked.reset();
            refreshIfVisible();
        };
        m_climbing = true;
        m_deeper->setEnabled(false);
        workspace().startJob(
            this, tr("Checking %1").arg(overview().datasetName(request.version)), Lane::Training,
            [request](Project& project, const Monitor& monitor) {
                return proveRepair(project, request, monitor).depth;
            },
            [ended](Depth /*reached*/) { ended(); }, ended);
    });
}

void ProofTab::startStudy() {
    workspace().write(
        this,
        [earlier = m_proof->before.id, version = m_proof->after.id](Project& project) {
            return studyChangedItems(project, earlier, version).id;
        },
        [this](StudyId study) { Q_EMIT workspace().studyRequested(study); });
}

} // namespace epilogue
