#include "ui/bias/groups_tab.h"

#include "ui/groups/group_plot.h"
#include "ui/widgets/layouts.h"

namespace epilogue {

GroupsTab::GroupsTab(AuditSession& session) : AuditTab(session), m_plot(new GroupPlot) {
    setLayout(column({m_plot}));
    connect(m_plot, &GroupPlot::chosen, this, [this](const QString& field, const FieldGroup& group) {
        Q_EMIT listed({.title = field, .groups = {{group.name(), group.positions}}});
    });
}

void GroupsTab::display() {
    const SystemSet& set = audit().set;
    std::vector<const System*> shown;
    for (const System& system : set.systems) {
        if (!system.readsPlot && system.isNotable() && !system.choices.empty()) {
            shown.insert(&system - set.systems.data() == set.best ? shown.begin() : shown.end(), &system);
        }
    }
    const Dataset* dataset = workspace().overview().dataset(scope().dataset);
    m_plot->setContents(dataset != nullptr ? dataset->groupingFields() : QStringList(), &set.labelled, shown);
    Q_EMIT listed({});
}

} // namespace epilogue
