#include "ui/bias/bias_page.h"

#include "ui/bias/cues_tab.h"
#include "ui/bias/difficulty_tab.h"
#include "ui/bias/features_tab.h"
#include "ui/bias/filter_tab.h"
#include "ui/bias/giveaways_tab.h"
#include "ui/bias/groups_tab.h"
#include "ui/bias/ladder.h"
#include "ui/bias/leaks_tab.h"
#include "ui/bias/rules_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/workspace/selection_bar.h"

#include <QTabWidget>

namespace epilogue {

BiasPage::BiasPage(Workspace& workspace)
    : WorkspaceView(workspace), m_session(new AuditSession(workspace, this)),
      m_verdict(named(makeParagraph({}, Role::Verdict), "verdict", {})),
      m_reach(named(makeParagraph(), "reach", {})),
      m_evidence(named(makeParagraph({}, Role::Muted), "evidence", {})),
      m_tabs(named(new QTabWidget, "biasTabs", tr("Parts of the audit"))), m_list(new ItemList(workspace)) {
    auto* features = new FeaturesTab(*m_session);
    addTab(new RulesTab(*m_session), tr("Rules"));
    addTab(new CuesTab(*m_session), tr("Cues"));
    addTab(features, tr("Features"));
    addTab(new GiveawaysTab(*m_session), tr("Items"));
    addTab(new DifficultyTab(*m_session), tr("Easy and Hard"));
    addTab(new FilterTab(*m_session), tr("Filter"));
    addTab(new LeaksTab(*m_session), tr("Leaks and Flaws"));
    addTab(new GroupsTab(*m_session), tr("By Field"));
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this, features] { m_list->setVisible(m_tabs->currentWidget() != features); });

    auto* contents = new QWidget;
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // The verdict has the whole width, so the tabs stay put when the list is hidden.
    contents->setLayout(column({column({m_verdict, m_reach, m_evidence}, 0),
                                new Ladder(*m_session),
                                {row({{m_tabs, 13}, {m_list, 7}}, space::wide), 1}},
                               space::tight));
    m_placeholder = new Placeholder(contents);
    setLayout(withMargin(column({new SelectionBar(workspace), {m_placeholder, 1}}), space::wide));

    connect(m_session, &AuditSession::changed, this, &BiasPage::display);
}

void BiasPage::addTab(AuditTab* tab, const QString& title) {
    tab->layout()->setContentsMargins(0, space::normal, 0, 0);
    m_tabs->addTab(tab, title);
    connect(tab, &AuditTab::listed, this, [this, tab](const ItemListing& listing) {
        if (tab->isVisible()) {
            m_list->setListing(listing, m_session->request().scope.dataset);
        }
    });
}

void BiasPage::refresh() {
    m_session->update();
    display();
}

void BiasPage::display() {
    const QString purpose = tr("This page shows whether a dataset can be solved without its plots, by which "
                               "cues, and on which items.");
    if (const std::shared_ptr<const Audit> audit = m_session->audit()) {
        m_verdict->setText(audit->verdict.headline);
        m_reach->setText(audit->verdict.reach);
        m_evidence->setText(audit->verdict.evidence);
        for (int tab = 0; tab < m_tabs->count(); ++tab) {
            m_tabs->setTabEnabled(tab, !audit->set.labelled.items.empty() ||
                                           qobject_cast<LeaksTab*>(m_tabs->widget(tab)) != nullptr);
        }
        m_placeholder->showContents();
        Q_EMIT workspace().auditShown();
    } else if (!selection().dataset) {
        m_placeholder->showMessage(tr("Nothing to audit yet"), purpose, tr("Import Stories…"),
                                   [this] { Q_EMIT workspace().importRequested(); });
    } else if (m_session->working()) {
        m_placeholder->showMessage(tr("Auditing…"), purpose);
    } else {
        m_placeholder->showMessage(tr("Not audited"), purpose, tr("Audit"), [this] { m_session->retry(); });
    }
}

} // namespace epilogue
