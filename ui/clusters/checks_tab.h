// How far the clusters can be trusted: plain k-means, other seeds, other numbers of clusters.
#pragma once

#include "ui/clusters/cluster_session.h"

class QLabel;

namespace epilogue {

class CurveChart;
class Placeholder;

class ChecksTab : public QWidget {
    Q_OBJECT

public:
    explicit ChecksTab(ClusterSession& session);

private:
    void refresh();

    ClusterSession& m_session;
    QLabel* m_figures;
    CurveChart* m_sweep;
    Placeholder* m_placeholder = nullptr;
};

} // namespace epilogue
