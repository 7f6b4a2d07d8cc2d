#include "ui/groups/group_plot.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/interval_table.h"

namespace epilogue {

GroupPlot::GroupPlot()
    : m_field(named(new Picker<QString>(12), "groupField", tr("Field"))),
      m_system(named(new Picker<QString>(16), "groupSystem", tr("System"))),
      m_conclusion(named(makeParagraph(), "groupConclusion", {})),
      m_table(named(new IntervalTable({{.title = tr("Group")}, {.title = tr("Accuracy")}}, {1}), "groups",
                    tr("Accuracy in each group"))),
      m_legend(makeParagraph({}, Role::Muted)) {
    setLayout(column({row({makeLabel(m_field->accessibleName(), Role::Muted),
                           {m_field, 1},
                           makeLabel(m_system->accessibleName(), Role::Muted),
                           {m_system, 2}}),
                      m_conclusion,
                      {m_table, 1},
                      m_legend}));
    for (Picker<QString>* picker : {m_field, m_system}) {
        picker->onPicked(this, [this](const auto&) { display(); });
    }
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_table, signal, this, [this](const QModelIndex& index) {
            const QString value = m_table->rows().at(index.row()).key;
            Q_EMIT chosen(m_grouped.field, *std::ranges::find(m_grouped.groups, value, &FieldGroup::value));
        });
    }
}

void GroupPlot::setContents(const QStringList& fields, const LabelledItems* labelled,
                            std::vector<const System*> systems) {
    m_labelled = labelled;
    m_systems = std::move(systems);
    // A study of a few items is a poor first choice.
    std::ranges::stable_partition(m_systems, [&](const System* system) {
        return 2 * system->choices.size() >= labelled->items.size();
    });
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

std::vector<IntervalRow> GroupPlot::rowsFor(const System& system) const {
    // A group of a few items often scores 100% or 0% by luck, and would stand out at either end of the list.
    constexpr int fewItems = 10;
    std::vector<IntervalRow> rows;
    std::vector<IntervalRow> small;
    SystemGroup kind = system.readsPlot ? SystemGroup::ReadsStory : SystemGroup::EndingsOnly;
    if (system.kind == System::Kind::People) {
        kind = SystemGroup::People;
    }
    for (const FieldGroup& group : std::span(m_grouped.groups).first(m_grouped.compared)) {
        const bool aboveChance = m_grouped.isAboveChance(group);
        (group.accuracy.items < fewItems ? small : rows)
            .push_back({.key = group.value,
                        .cells = {group.name(), m_grouped.markedFigure(group)},
                        .marks = {{.group = kind,
                                   .look = aboveChance ? IntervalMark::Look::Solid : IntervalMark::Look::Grey,
                                   .value = group.accuracy.value(),
                                   .low = group.interval.low,
                                   .high = group.interval.high}},
                        .chance = group.accuracy.chance()});
    }
    if (!small.empty()) {
        small.front().heading = tr("Groups of fewer than %1 items").arg(fewItems);
    }
    rows.insert(rows.end(), small.begin(), small.end());
    return rows;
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
    m_table->setRows(m_grouped.compared > 0 ? rowsFor(*m_systems.at(m_system->currentIndex()))
                                            : std::vector<IntervalRow>());
    m_table->selectionModel()->clear();
    m_legend->setText(
        m_grouped.compared == 0
            ? QString()
            : tr("Click a group to list its items. A grey mark is not shown to beat guessing. The 95% "
                 "intervals are corrected for the number of groups.") +
                  (m_grouped.inflation > 1
                       ? u' ' + tr("A probe’s are wider still, since it was cross-validated on these items.")
                       : QString()));
}

} // namespace epilogue
