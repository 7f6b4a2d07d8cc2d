// Each system's accuracy on the items of each cluster.
#pragma once

#include "ui/clusters/cluster_session.h"
#include "ui/widgets/picker.h"

class QLabel;

namespace epilogue {

class BarChart;
class Placeholder;

class AccuracyTab : public QWidget {
    Q_OBJECT

public:
    explicit AccuracyTab(ClusterSession& session);

Q_SIGNALS:
    void clusterRequested(int cluster);

private:
    void refresh();

    ClusterSession& m_session;
    Picker<QString>* m_system;
    QLabel* m_conclusion;
    BarChart* m_chart;
    Placeholder* m_placeholder = nullptr;
    std::vector<int> m_shownClusters;
};

} // namespace epilogue
