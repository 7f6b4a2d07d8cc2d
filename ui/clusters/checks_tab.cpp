#include "ui/clusters/checks_tab.h"

#include "core/clusters/check_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/curve_chart.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/rich_text.h"

namespace epilogue {

ChecksTab::ChecksTab(ClusterSession& session)
    : m_session(session), m_figures(named(makeRichParagraph(), "clusterChecks", {})),
      m_sweep(named(new CurveChart({.xTitle = tr("Clusters (k), by k-means on the pretrained embedding"),
                                    .yTitle = tr("Silhouette"),
                                    .fromZero = true,
                                    .markers = true}),
                    "sweepChart", tr("Silhouette for each number of clusters"))) {
    auto* contents = new QWidget;
    contents->setLayout(column({makeFrame(Role::Card, column({m_figures}), space::normal + space::tight),
                                makeParagraph(tr("A silhouette near 0 means that clusters touch, and near 1 "
                                                 "that they stand apart. Self-training pulls them "
                                                 "apart in its own embedding whatever the data. Adjusted "
                                                 "Rand is 1 for the same clusters and 0 for unrelated ones."),
                                              Role::Muted),
                                {makeFrame(Role::Card, column({m_sweep}), space::normal), 1}}));
    m_placeholder = new Placeholder(contents);
    setLayout(column({m_placeholder}));
    connect(&session, &ClusterSession::changed, this, &ChecksTab::refresh);
}

void ChecksTab::refresh() {
    const auto& clustering = m_session.contents().clustering;
    if (!clustering || !clustering->checks) {
        m_placeholder->showMessage(
            tr("No checks yet"),
            tr("They are the last part of a clustering: plain k-means, a sweep over k, and other seeds."));
        return;
    }
    QString rows;
    for (const QStringList& cells : checkRows(clustering->cards, *clustering->checks)) {
        const auto html = [&](int cell) {
            return rows.isEmpty() ? strongHtml(cells[cell].toHtmlEscaped()) : cells[cell].toHtmlEscaped();
        };
        rows += "<tr><td width='46%'>%1</td><td>%2</td><td>%3</td></tr>"_L1.arg(html(0), html(1), html(2));
    }
    m_figures->setText("<table width='100%' cellspacing='2'>%1</table>"_L1.arg(rows));
    NamedCurve sweep{.name = tr("Silhouette")};
    for (const auto& [clusters, silhouette] : clustering->checks->sweep) {
        sweep.curve.push_back({.x = static_cast<double>(clusters), .y = silhouette});
    }
    m_sweep->setData({.curves = {sweep}});
    m_placeholder->showContents();
}

} // namespace epilogue
