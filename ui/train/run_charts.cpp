#include "ui/train/run_charts.h"

#include "core/runs/catalogue.h"
#include "core/runs/run_summary.h"
#include "core/stats/smoothing.h"
#include "ui/widgets/chart_legend.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/picture_export.h"

#include <QGridLayout>

#include <cmath>

namespace epilogue {
namespace {

/// In epochs: a round number, of about a twentieth of the longest curve, or more if that holds too few
/// batches.
double smoothingWidth(const std::vector<NamedCurve>& curves) {
    constexpr int mostWindows = 20;
    constexpr int fewestWindows = 8;
    constexpr int leastBatches = 3;
    double longest = 1;
    int batches = 0;
    for (const auto& [name, curve] : curves) {
        if (!curve.empty() && curve.back().x >= longest) {
            longest = curve.back().x;
            batches = static_cast<int>(curve.size());
        }
    }
    return roundStep({.from = 0, .to = longest},
                     std::clamp(batches / leastBatches, fewestWindows, mostWindows));
}

/// One point is no curve, unless more are to come.
bool worthDrawing(const ChartData& chart) {
    const std::size_t least = chart.xEnd > 1 ? 1 : 2;
    return std::ranges::any_of(chart.curves,
                               [&](const NamedCurve& one) { return one.curve.size() >= least; });
}

} // namespace

struct RunCharts::Plotted {
    std::vector<MeasuredRun> runs;
    std::map<DatasetId, double> chanceLevels;
    Grouping grouping = Grouping::MeanOfFolds;
    std::optional<RunId> current;
    std::vector<CurveOrigin> origins;
    double smoothing = 0;
    ChartData loss;
    ChartData accuracy;

    void read(Project& project);
    void arrange();
};

void RunCharts::Plotted::read(Project& project) {
    if (!runs.empty() && !chanceLevels.contains(runs.front().run.spec.train)) {
        const DatasetId train = runs.front().run.spec.train;
        chanceLevels[train] = chanceLevel(project, train);
    }
    for (auto& [run, curves] : runs) {
        curves = readCurves(project, run.id, std::move(curves));
        if (run.active()) {
            loss.xEnd = accuracy.xEnd = std::max<double>(loss.xEnd, protocolOf(run.spec).epochs);
        }
    }
}

void RunCharts::Plotted::arrange() {
    loss.curves = groupCurves(runs, Metric::Loss, grouping);
    accuracy.curves = groupCurves(runs, Metric::HeldOutAccuracy, grouping);
    origins = curveOrigins(runs, grouping);
    smoothing = smoothingWidth(loss.curves);
    for (std::size_t index = 0; index < origins.size(); ++index) {
        const bool isCurrent = std::ranges::count(origins[index].runs, current.value_or(RunId())) > 0;
        const bool emphasised = isCurrent && runs.size() > 1;
        Curve& curve = loss.curves.at(index).curve;
        loss.looks.push_back({.emphasised = emphasised, .raw = isCurrent ? curve : Curve()});
        std::ranges::for_each(loss.looks.back().raw,
                              [](CurvePoint& point) { point.low = point.high = point.y; });
        accuracy.looks.push_back({.emphasised = emphasised, .rings = origins[index].keptEpochs});
        curve = smoothed(std::move(curve), smoothing);
    }
    if (!runs.empty() && std::isfinite(chanceLevels.at(runs.front().run.spec.train))) {
        accuracy.levels.push_back({.y = chanceLevels.at(runs.front().run.spec.train), .label = tr("chance")});
    }
}

RunCharts::RunCharts(Workspace& workspace)
    : WorkspaceView(workspace), m_grouping(named(new Picker<Grouping>, "grouping", tr("Curves to show"))),
      m_legend(new ChartLegend),
      m_loss(named(new CurveChart({.xTitle = tr("Epoch"), .yTitle = tr("Training loss"), .fromZero = true}),
                   "lossChart", tr("Training loss"))),
      m_accuracy(named(new CurveChart({.xTitle = tr("Epoch"),
                                       .yTitle = tr("Held-out accuracy (%)"),
                                       .percent = true,
                                       .markers = true}),
                       "accuracyChart", tr("Held-out accuracy"))),
      m_lossNote(named(makeParagraph({}, Role::Muted), "lossNote", {})),
      m_accuracyNote(named(makeParagraph({}, Role::Muted), "accuracyNote", {})),
      m_absence(named(makeParagraph({}, Role::Muted), "noCurves", {})),
      m_card(makeFrame(Role::Card, column({}, 0), space::normal)) {
    m_grouping->setEntries({{Grouping::MeanOfFolds, tr("Mean and range of folds")},
                            {Grouping::MeanOfSeeds, tr("Mean and range of seeds")},
                            {Grouping::EachFold, tr("Each fold")}});
    m_grouping->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* offScreen = new QWidget(this);
    offScreen->hide();
    m_legend->setParent(offScreen);
    m_legend->show();
    auto* charts = new QGridLayout;
    for (int place = 0;
         const auto& [chart, note] : {std::pair(m_loss, m_lossNote), {m_accuracy, m_accuracyNote}}) {
        note->setFont(smaller(font()));
        note->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        QSizePolicy policy = note->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        note->setSizePolicy(policy);

        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        charts->addWidget(chart, 0, place);
        charts->addWidget(note, 1, place++);
        setPictureParts(chart, {m_legend, chart, note});
    }
    charts->setRowStretch(0, 1);
    auto* inCard = qobject_cast<QBoxLayout*>(m_card->layout());
    inCard->addLayout(row({Stretch(), m_grouping}));
    inCard->addLayout(charts, 1);
    setLayout(column({{m_card, 1}, m_absence}, 0));
    constexpr int leastLines = 17;
    m_card->setMinimumHeight(leastLines * fontMetrics().height());
    m_card->hide();
    m_grouping->onPicked(this, [this](auto) { refresh(); });
    connect(&workspace, &Workspace::written, this, &RunCharts::refreshIfVisible);
}

void RunCharts::setRuns(std::vector<Run> runs, std::optional<RunId> current) {
    m_runs = std::move(runs);
    m_current = current;
    refreshIfVisible();
}

void RunCharts::refresh() {
    Plotted wanted{.chanceLevels = m_chanceLevels,
                   .grouping = m_grouping->value().value_or(Grouping::MeanOfFolds),
                   .current = m_current};
    for (const Run& run : m_runs) {
        if (run.kind == RunKind::Trained) {
            wanted.runs.push_back({.run = run, .curves = m_known[run.id]});
        }
    }
    workspace().reader().request(
        m_channel,
        [wanted = std::move(wanted)](Project& project) {
            Plotted plotted = wanted;
            plotted.read(project);
            plotted.arrange();
            return plotted;
        },
        [this](Plotted plotted) { plot(std::move(plotted)); });
}

void RunCharts::plot(Plotted plotted) {
    choosePens(plotted);
    showCharts(plotted);
    m_known.clear();
    for (auto& [run, curves] : plotted.runs) {
        m_known[run.id] = std::move(curves);
    }
    m_chanceLevels = std::move(plotted.chanceLevels);
    m_loss->setData(std::move(plotted.loss));
    m_accuracy->setData(std::move(plotted.accuracy));
}

void RunCharts::choosePens(Plotted& plotted) {
    const RunPens pens = assignPens(plotted.runs, plotted.origins, m_pens);
    QStringList names;
    std::vector<std::size_t> listed;
    for (std::size_t index = 0; index < plotted.origins.size(); ++index) {
        const Run* run = overview().run(plotted.origins[index].runs.front());
        const std::size_t pen = pens.at(plotted.origins[index].runs.front());
        plotted.loss.looks.at(index).pen = plotted.accuracy.looks.at(index).pen = pen;
        if (run != nullptr && std::ranges::count(listed, pen) == 0) { // A run's folds share its pen.
            listed.push_back(pen);
            names += plotted.grouping == Grouping::MeanOfSeeds
                         ? plotted.loss.curves.at(index).name
                         : tr("%1, seed %2").arg(titleOf(*run), QString::number(run->spec.seed));
        }
    }
    m_legend->listInFull(names, listed);
    if (pens != m_pens) {
        m_pens = pens;
        Q_EMIT pensChanged();
    }
}

void RunCharts::showCharts(const Plotted& plotted) {
    const auto hasRaw = [](const CurveLook& look) { return !look.raw.empty(); };
    const auto hasRing = [](const CurveLook& look) { return !look.rings.empty(); };
    QString smoothing = tr("Smoothed over a %L1-epoch window.").arg(plotted.smoothing);
    if (std::ranges::any_of(plotted.loss.looks, hasRaw)) {
        smoothing += u' ' + tr("Faint: #%1, raw.").arg(numberOf(plotted.current.value_or(RunId())));
    }
    m_lossNote->setText(smoothing);
    const QString rings = plotted.grouping == Grouping::EachFold
                              ? tr("Ring: the epoch that the fold kept.")
                              : tr("Ring: the epoch that a run’s best fold kept.");
    m_accuracyNote->setText(std::ranges::any_of(plotted.accuracy.looks, hasRing) ? rings : QString());

    const bool loss = worthDrawing(plotted.loss);
    const bool accuracy = worthDrawing(plotted.accuracy);
    m_loss->setVisible(loss);
    m_lossNote->setVisible(loss);
    m_accuracy->setVisible(accuracy);
    m_accuracyNote->setVisible(accuracy);
    m_card->setVisible(loss || accuracy);
    m_absence->setVisible(!loss && !accuracy);
    setMaximumHeight(loss || accuracy ? QWIDGETSIZE_MAX : 2 * fontMetrics().lineSpacing());
    if (plotted.runs.empty()) {
        m_absence->setText(tr("There are no curves, since nothing is trained."));
    } else {
        m_absence->setText(plotted.loss.xEnd > 1 ? tr("Curves appear here once training begins.")
                                                 : tr("There are too few measurements for a curve."));
    }
}

} // namespace epilogue
