#include "ui/groups/group_plot.h"

#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"

#include <QScrollArea>

namespace epilogue {

GroupPlot::GroupPlot()
    : m_field(named(new Picker<QString>(12), "groupField", tr("Field"))),
      m_system(named(new Picker<QString>(16), "groupSystem", tr("System"))),
      m_conclusion(named(makeParagraph(), "groupConclusion", {})),
      m_chart(named(new BarChart(tr("Accuracy (%)")), "groupChart", tr("Accuracy in each group"))),
      m_legend(makeParagraph({}, Role::Muted)) {
    m_chart->setDrawsDots(true);
    setLayout(column({row({makeLabel(m_field->accessibleName(), Role::Muted),
                           {m_field, 1},
                           makeLabel(m_system->accessibleName(), Role::Muted),
                           {m_system, 2}}),
                      m_conclusion,
                      {makeFrame(Role::Card, column({makeScrollArea(column({m_chart}))}), space::normal), 1},
                      m_legend}));
    for (Picker<QString>* picker : {m_field, m_system}) {
        picker->onPicked(this, [this](const auto&) { display(); });
    }
    connect(m_chart, &BarChart::clicked, this,
            [this](int bar) { Q_EMIT chosen(m_grouped.field, m_grouped.groups.at(bar)); });
}

void GroupPlot::setContents(const QStringList& fields, const LabelledItems* labelled,
                            std::vector<const System*> systems) {
    m_labelled = labelled;
    m_systems = std::move(systems);
    std::vector<Picker<QString>::Entry> entries;
    for (const QString& field : fields) {
        entries.emplace_back(field, field);
    }
    m_field->setEntries(std::exchange(entries, {}));
    for (const System* system : m_systems) {
        entries.emplace_back(system->name, system->markedName());
    }
    m_system->setEntries(entries);
    if (isVisible()) {
        display();
    }
}

void GroupPlot::showEvent(QShowEvent* /*event*/) {
    display();
}

void GroupPlot::display() {
    m_grouped = {};
    m_conclusion->setText(tr("These items have no field that groups them."));
    try {
        if (const std::optional<QString> field = m_field->value(); field && !m_systems.empty()) {
            m_grouped = accuracyByField(*m_systems.at(m_system->currentIndex()), *m_labelled, *field);
            m_conclusion->setText(m_grouped.conclusion());
        }
    } catch (const Error& error) { // A slice may lack a field that its dataset has.
        m_conclusion->setText(messageOf(error));
    }
    std::vector<Bar> bars;
    for (const FieldGroup& group : std::span(m_grouped.groups).first(m_grouped.compared)) {
        bars.push_back(accuracyBar(group.name(), group.accuracy, m_grouped.markedFigure(group),
                                   !m_systems.at(m_system->currentIndex())->readsPlot, group.interval));
    }
    m_chart->setVisible(!bars.empty());
    m_chart->setBars(bars, {.y = 100 * m_grouped.overall.chance(), .label = tr("chance")});
    m_legend->setText(
        bars.empty()
            ? QString()
            : tr("The 95% intervals are corrected for the number of groups. Click a "
                 "group to list its items.") +
                  (m_grouped.inflation > 1
                       ? u' ' + tr("A probe’s are wider still, since it was cross-validated on these items.")
                       : QString()));
}

} // namespace epilogue
