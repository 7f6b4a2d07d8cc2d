#include "ui/atlas/theme_accuracy_tab.h"

#include "core/atlas/atlas_wording.h"
#include "core/base/indices.h"
#include "ui/groups/group_plot.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/placeholder.h"

namespace epilogue {

ThemeAccuracyTab::ThemeAccuracyTab(AtlasSession& session)
    : AtlasTab(session), m_plot(new GroupPlot), m_placeholder(new Placeholder(m_plot)) {
    setLayout(column({m_placeholder}));
    connect(m_plot, &GroupPlot::chosen, this, [this](const QString& /*field*/, const FieldGroup& group) {
        std::vector<int> rows;
        std::ranges::transform(group.positions, std::back_inserter(rows), [this](int position) {
            return this->session().stories().rowOf(position).value_or(0);
        });
        this->session().list({.title = group.name(), .rows = rows});
    });
}

void ThemeAccuracyTab::display() {
    if (session().dataset().labelled == 0) {
        m_placeholder->showMessage(tr("No accuracies to show"),
                                   tr("Choose a dataset with answers under Show, to see in which themes its "
                                      "endings give most away."));
        return;
    }
    const std::shared_ptr<const SystemSet> set = session().systems();
    if (!set) {
        m_placeholder->showMessage(tr("The systems are not scored yet"),
                                   tr("That takes a moment, unless it was stopped."), tr("Start Again"),
                                   [this] { session().wantSystems(true); });
        return;
    }
    const AtlasStories& stories = session().stories();
    const QStringList levels{tr("theme"), tr("subtheme")};
    const int chosen = session().theme();
    const int level =
        chosen == noTheme ? 0 : std::min(session().atlas().themes[chosen].level + 1, themeLevels - 1);
    const std::vector<int> positions = selected(stories.positions, stories.rowsIn(chosen));
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(set->labelled.positions); ++index) {
        if (std::ranges::binary_search(positions, set->labelled.positions[index])) {
            indices.push_back(index);
        }
    }
    if (indices.empty()) {
        m_placeholder->showMessage(tr("No accuracies to show"), tr("No item of this theme has an answer."));
        return;
    }
    m_labelled = set->labelled.among(indices);
    for (int index = 0; Item& item : m_labelled.items) {
        const ByLevel<int>& path = stories.themes[stories.rowOf(m_labelled.positions[index++]).value_or(0)];
        item.fields = {
            {levels[0], themeTitle(session().atlas(), path.at(level))},
            {levels[1], themeTitle(session().atlas(), path.at(std::min(level + 1, themeLevels - 1)))}};
    }
    m_systems.clear();
    for (int index = 0; const System& system : set->systems) {
        const bool isFinding = index++ == set->best;
        if (system.isNotable() && !system.choices.empty()) {
            // The groups are compared with the accuracy on all of them, and not on the whole dataset.
            m_systems.insert(isFinding ? m_systems.begin() : m_systems.end(), system)->result.overall =
                system.accuracyOn(m_labelled.positions);
        }
    }
    std::vector<const System*> shown;
    std::ranges::transform(m_systems, std::back_inserter(shown),
                           [](const System& system) { return &system; });
    m_plot->setContents(levels, &m_labelled, shown);
    m_placeholder->showContents();
}

} // namespace epilogue
