#include "ui/clusters/accuracy_tab.h"

#include "core/stats/wording.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

namespace epilogue {

AccuracyTab::AccuracyTab(ClusterSession& session)
    : m_session(session), m_system(named(new Picker<QString>(28), "clusterSystem", tr("System"))),
      m_chart(named(new BarChart(tr("Accuracy (%), with its 95% interval")), "accuracyByCluster",
                    tr("Accuracy by cluster"))) {
    auto* contents = new QWidget;
    contents->setLayout(column(
        {row({makeLabel(tr("System"), Role::Muted), m_system, Stretch{}}),
         {makeFrame(Role::Card, column({makeScrollArea(column({m_chart}))}), space::normal), 1},
         makeParagraph(
             tr("An item is in the cluster where its right ending puts it, so a system that uses the same "
                "vectors is not independent of this split."),
             Role::Muted)}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));
    connect(&session, &ClusterSession::changed, this, &AccuracyTab::refresh);
    m_system->onPicked(this, [this](const auto&) { refresh(); });
    connect(m_chart, &BarChart::clicked, this, [this](int bar) {
        if (bar < std::ssize(m_shownClusters)) {
            Q_EMIT clusterRequested(m_shownClusters[bar]);
        }
    });
}

void AccuracyTab::refresh() {
    const std::vector<SystemByCluster>& systems = m_session.systems();
    if (const Dataset* dataset = m_session.workspace().overview().dataset(m_session.contents().dataset);
        systems.empty() && dataset != nullptr && dataset->labelled > 0) {
        m_placeholder->showMessage(tr("The systems are not scored yet"),
                                   tr("That takes a moment, unless it was stopped."), tr("Start Again"),
                                   [this] { m_session.wantSystems(true); });
        return;
    }
    if (systems.empty()) {
        m_placeholder->showMessage(
            tr("No accuracies to show"),
            tr("Choose a dataset with answers above to see how each run and rule does in each cluster."));
        return;
    }
    std::vector<Picker<QString>::Entry> entries;
    std::ranges::transform(systems, std::back_inserter(entries), [](const SystemByCluster& system) {
        return Picker<QString>::Entry{system.name, system.name};
    });
    m_system->setEntries(entries);
    const auto barOf = [](const QString& label, const Accuracy& accuracy, bool overall) {
        return accuracyBar(label, accuracy,
                           tr("%1 of %L2").arg(percentText(accuracy.value())).arg(accuracy.items), overall);
    };
    std::vector<Bar> bars;
    Accuracy all;
    m_shownClusters.clear();
    for (int cluster = 0; const Accuracy& accuracy : systems.at(m_system->currentIndex()).accuracies) {
        if (accuracy.items > 0) {
            bars.push_back(barOf(m_session.titleOf(cluster), accuracy, false));
            m_shownClusters.push_back(cluster);
            all += accuracy;
        }
        ++cluster;
    }
    bars.push_back(barOf(tr("All"), all, true));
    m_chart->setBars(bars, {.y = 100 * all.chance(), .label = tr("chance")});
    m_placeholder->showContents();
}

} // namespace epilogue
