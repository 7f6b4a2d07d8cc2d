#include "ui/shell/workbench.h"

#include "core/options/placement.h"
#include "ui/attention/attention_page.h"
#include "ui/bias/bias_page.h"
#include "ui/clusters/clusters_page.h"
#include "ui/project/dataset_commands.h"
#include "ui/project/project_page.h"
#include "ui/repair/repair_page.h"
#include "ui/results/results_page.h"
#include "ui/shell/item_panel.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/stories/stories_page.h"
#include "ui/study/study_page.h"
#include "ui/train/train_page.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>

namespace epilogue {

Workbench::Workbench(const QString& path, Overview overview)
    : m_workspace(path, std::move(overview)), m_navigation(named(new QListWidget, "navigation", tr("Pages"))),
      m_pages(named(new QStackedWidget, "pages", {})), m_itemPanel(new ItemPanel(m_workspace)) {
    constexpr int iconSize = 18;
    constexpr int panelWidth = 270;
    auto* stories = new StoriesPage(m_workspace);
    auto* train = new TrainPage(m_workspace);
    auto* attention = new AttentionPage(m_workspace);
    addPage(new ProjectPage(m_workspace), u"project"_s, tr("Overview"), Panel::None);
    addPage(stories, u"stories"_s, tr("Stories"), Panel::ItemWithLink);
    addPage(train, u"train"_s, tr("Train"), Panel::None);
    addPage(attention, u"attention"_s, tr("Attention"), Panel::Item);
    addPage(new ClustersPage(m_workspace), u"clusters"_s, tr("Clusters"), Panel::None);
    auto* bias = new BiasPage(m_workspace);
    addPage(bias, u"bias"_s, tr("Bias"), Panel::None);
    auto* study = new StudyPage(m_workspace);
    addPage(study, u"study"_s, tr("Study"), Panel::None);
    auto* repair = new RepairPage(m_workspace);
    addPage(repair, u"repair"_s, tr("Repair"), Panel::None);
    auto* results = new ResultsPage(m_workspace);
    addPage(results, u"results"_s, tr("Results"), Panel::None);
    m_navigation->setIconSize({iconSize, iconSize});
    m_navigation->setFixedWidth(m_navigation->sizeHintForColumn(0) + (2 * space::section));

    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(m_pages);
    splitter->addWidget(m_itemPanel);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    m_itemPanel->setMinimumWidth(panelWidth);
    auto* jobBar = new JobBar(m_workspace.jobs());
    setLayout(column({{row({m_navigation, splitter}, 0), 1}, jobBar}, 0));
    m_workspace.reader().post(
        jobBar, [](Project& /*project*/) { return MachineAbilities::here().gpus; },
        [jobBar](int gpus) { jobBar->setUsualDevice(gpus > 0 ? std::optional(0) : std::nullopt); });

    connect(m_navigation, &QListWidget::currentRowChanged, this, [this](int index) {
        // A stack is as wide as its widest page, which with the panel beside it would not fit a small screen.
        for (int page = 0; page < m_pages->count(); ++page) {
            m_pages->widget(page)->setSizePolicy(
                page == index ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        m_itemPanel->offerAttention(m_panels.at(index) == Panel::ItemWithLink);
        m_pages->setCurrentIndex(index);
        m_itemPanel->setVisible(m_panels.at(index) != Panel::None);
        Q_EMIT m_workspace.pageChanged();
    });
    connect(m_pages, &QStackedWidget::currentChanged, m_navigation,
            qOverload<int>(&QListWidget::setCurrentRow));
    const preferences::Layout layout = preferences::layout();
    splitter->restoreState(layout.splitter);
    m_navigation->setCurrentRow(layout.project == path ? std::clamp(layout.page, 0, m_pages->count() - 1)
                                                       : 0);

    connect(&m_workspace, &Workspace::importRequested, this, [this] { importStories(m_workspace, this); });
    connect(&m_workspace, &Workspace::itemsRequested, this, [this, stories](const ItemQuery& query) {
        stories->showItems(query);
        showPage(stories);
    });
    connect(&m_workspace, &Workspace::trainingRequested, this, [this, train](const QString& model) {
        showPage(train);
        if (!model.isEmpty()) {
            train->chooseModel(model);
        }
    });
    connect(&m_workspace, &Workspace::repairRequested, this,
            [this, repair](DatasetId dataset, const QString& title, const std::vector<int>& positions) {
                repair->fix(dataset, RepairQueue::of(title, positions));
                showPage(repair);
            });
    connect(&m_workspace, &Workspace::studyRequested, this, [this, study](StudyId id) {
        showPage(study);
        study->showStudy(id);
    });
    connect(&m_workspace, &Workspace::auditRequested, this, [this, bias] { showPage(bias); });
    connect(&m_workspace, &Workspace::resultsRequested, this, [this, results] { showPage(results); });
    connect(&m_workspace, &Workspace::attentionRequested, this, [this, attention] {
        attention->showCurrentItem();
        showPage(attention);
    });
}

// The widgets refer to the workspace, so they must go before it does.
Workbench::~Workbench() {
    preferences::setLayout({.project = m_workspace.path(),
                            .page = m_pages->currentIndex(),
                            .splitter = qobject_cast<QSplitter*>(m_pages->parent())->saveState()});
    m_workspace.blockSignals(true);
    m_navigation->blockSignals(true);
    m_pages->blockSignals(true);
    while (auto* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void Workbench::addPage(QWidget* page, const QString& name, const QString& title, Panel panel) {
    const auto key = static_cast<Qt::Key>(Qt::Key_1 + m_pages->count());
    QAction* action = makeAction(this, "showPage", title, {Qt::CTRL | key});
    connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
    auto* entry = new QListWidgetItem(themedIcon(name), title, m_navigation);
    entry->setToolTip(action->toolTip());
    page->setObjectName(name + "Page"_L1);
    page->setAccessibleName(title);
    m_pages->addWidget(page);
    m_panels.push_back(panel);
}

void Workbench::showPage(QWidget* page) {
    m_navigation->setCurrentRow(m_pages->indexOf(page));
}

} // namespace epilogue
