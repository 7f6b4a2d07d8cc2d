#include "ui/bias/filter_tab.h"

#include "core/stats/wording.h"
#include "ui/widgets/chart_legend.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture_export.h"
#include "ui/widgets/placeholder.h"

#include <ranges>

namespace epilogue {

FilterTab::FilterTab(AuditSession& session)
    : AuditTab(session), m_chart(named(new CurveChart({.xTitle = tr("Items kept"),
                                                       .yTitle = tr("Ending-only accuracy (%)"),
                                                       .percent = true,
                                                       .markers = true}),
                                       "filterChart", tr("Ending-only accuracy against items kept"))),
      m_kept(named(new Picker<int>, "kept", tr("Items to keep"))),
      m_conclusion(named(makeParagraph(), "filterConclusion", {})), m_legend(new ChartLegend) {
    QPushButton* saveButton = makeButton("saveFiltered", tr("Save as Version…"), Role::Primary);
    m_placeholder = new Placeholder(makeFrame(
        Role::Card,
        column({m_legend, {m_chart, 1}, m_conclusion, row({makeLabel(tr("Keep")), {m_kept, 1}, saveButton})}),
        space::normal + space::tight));
    setLayout(column({m_placeholder}));
    setPictureParts(m_chart, {m_legend, m_chart});
    m_kept->onPicked(this, [this](auto) { listItems(); });
    connect(saveButton, &QPushButton::clicked, this, &FilterTab::save);
}

void FilterTab::display() {
    workspace().reader().request(
        m_channel,
        [dataset = scope().dataset](Project& project) {
            const std::optional<Filtering> filtering = storedFiltering(project, dataset);
            return filtering
                       ? std::optional(std::pair(
                             *filtering,
                             checkFiltering(*filtering, systemsOn(project, {.dataset = dataset}).systems)))
                       : std::nullopt;
        },
        [this](const std::optional<std::pair<Filtering, FilterCheck>>& checked) {
            if (checked) {
                plot(checked->first, checked->second);
                return;
            }
            m_placeholder->showMessage(
                m_running ? tr("Filtering…") : tr("Remove the items that endings give away"),
                tr("AFLite drops the whole dataset’s most predictable items, round by round. You then "
                   "choose how many to keep as a new version."),
                m_running ? QString() : tr("Run the Filter"), [this] { start(); });
            Q_EMIT listed({});
        });
}

void FilterTab::start() {
    const auto ended = [this] {
        m_running = false;
        display();
    };
    m_running = true;
    workspace().startJob(
        this, tr("Filtering %1").arg(workspace().overview().datasetName(scope().dataset)), Lane::Interactive,
        [dataset = scope().dataset](Project& project, const Monitor& monitor) {
            // With a slice selected, the whole dataset may not have been audited yet.
            std::ignore = systemsOn(project, {.dataset = dataset}, monitor.part(0, 0.05));
            return filterDataset(project, dataset, {}, monitor.part(0.05, 1));
        },
        [ended](const Filtering& /*stored*/) { ended(); }, ended);
    display();
}

void FilterTab::plot(const Filtering& filtering, const FilterCheck& check) {
    ChartData chart{.levels = {{.y = filtering.steps.front().accuracy.chance(), .label = tr("chance")}}};
    for (const QString& system : check.systems) {
        chart.curves.push_back({.name = system});
    }
    std::vector<Picker<int>::Entry> entries;
    for (const CheckedStep& step : check.steps) {
        for (std::size_t system = 0; const Accuracy& accuracy : step.accuracies) {
            if (Curve& curve = chart.curves[system++].curve; accuracy.items > 0) {
                curve.insert(curve.begin(), {.x = static_cast<double>(step.kept),
                                             .y = accuracy.value(),
                                             .low = accuracy.interval().low,
                                             .high = accuracy.interval().high});
            }
        }
        entries.emplace_back(step.kept, tr("%Ln item(s), on which endings give %1", nullptr, step.kept)
                                            .arg(accuracyWithInterval(step.highest())));
    }
    m_legend->setCurves(chart.curves);
    m_chart->setData(chart);
    m_kept->setEntries(entries);
    if (m_filtering.order != filtering.order || m_check.systems != check.systems) {
        m_kept->setValue(check.suggestedStep().kept);
    }
    m_check = check;
    m_filtering = filtering;
    m_placeholder->showContents();
    listItems();
}

void FilterTab::listItems() {
    const int count = m_kept->value().value_or(0);
    if (const auto step = std::ranges::find(m_check.steps, count, &CheckedStep::kept);
        step != m_check.steps.end()) {
        m_conclusion->setText(m_check.conclusion(*step));
    }
    const auto removed = m_filtering.order | std::views::take(std::ssize(m_filtering.order) - count);
    Q_EMIT listed({.title = tr("Filtered, the most predictable first"),
                   .groups = {{tr("Removed"), {removed.begin(), removed.end()}},
                              {tr("Kept"), m_filtering.kept(count)}}});
}

void FilterTab::save() {
    const DatasetId source = scope().dataset;
    askForName(
        this, tr("Save as a Version"), tr("%1-filtered").arg(workspace().overview().datasetName(source)),
        [this, source, filtering = m_filtering, count = m_kept->value().value_or(0)](const QString& name) {
            workspace().write(
                this, [=](Project& project) { return saveFiltered(project, source, filtering, count, name); },
                [this](const Dataset& saved) {
                    Q_EMIT workspace().noticed(
                        tr("Saved %Ln item(s) as “%1”. The Repair page compares it with the original.",
                           nullptr, saved.items)
                            .arg(saved.name));
                });
        });
}

} // namespace epilogue
