#include "ui/clusters/accuracy_tab.h"

#include "core/stats/wording.h"
#include "ui/widgets/bar_chart.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"

namespace epilogue {

AccuracyTab::AccuracyTab(ClusterSession& session)
    : m_session(session), m_system(named(new Picker<QString>(28), "clusterSystem", tr("System"))),
      m_conclusion(named(makeParagraph(), "clusterAccuracy", {})),
      m_chart(named(new BarChart(tr("Accuracy (%), with its 95% interval")), "accuracyByCluster",
                    tr("Accuracy by cluster"))) {
    m_chart->setDrawsDots(true);
    auto* contents = new QWidget;
    contents->setLayout(column(
        {row({makeLabel(tr("System"), Role::Muted), m_system, Stretch{}}),
         m_conclusion,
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
    const SystemByCluster& system = systems.at(m_system->currentIndex());
    Accuracy all;
    m_shownClusters.clear();
    for (int cluster = 0; const Accuracy& accuracy : system.accuracies) {
        if (accuracy.items > 0) {
            m_shownClusters.push_back(cluster);
            all += accuracy;
        }
        ++cluster;
    }
    std::vector<Bar> bars;
    const auto addBar = [&](const QString& label, const Accuracy& accuracy, Interval interval) -> Bar& {
        bars.push_back(accuracyBar(label, accuracy,
                                   tr("%1 of %L2").arg(percentText(accuracy.value())).arg(accuracy.items),
                                   false, interval));
        bars.back().group = system.readsPlot ? SystemGroup::ReadsStory : SystemGroup::EndingsOnly;
        return bars.back();
    };
    int differing = 0;
    for (const int cluster : m_shownClusters) {
        const Accuracy& accuracy = system.accuracies[cluster];
        const Interval interval = accuracy.intervalAmong(static_cast<int>(m_shownClusters.size()));
        addBar(m_session.titleOf(cluster), accuracy, interval).hollow = true;
        differing += interval.low > all.value() || interval.high < all.value() ? 1 : 0;
    }
    addBar(tr("All"), all, all.interval());
    m_conclusion->setText(tr("Clusters that differ reliably from the overall %1: %L2 of %L3. Their intervals "
                             "are corrected for their number.")
                              .arg(percentText(all.value()))
                              .arg(differing)
                              .arg(m_shownClusters.size()));
    m_chart->setBars(bars, {.y = 100 * all.chance(), .label = tr("chance")});
    m_placeholder->showContents();
}

} // namespace epilogue
