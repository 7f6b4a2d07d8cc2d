#include "ui/attention/attention_page.h"

#include "ui/attention/position_tab.h"
#include "ui/attention/reliance_tab.h"
#include "ui/attention/story_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/placeholder.h"
#include "ui/workspace/plot_use_line.h"
#include "ui/workspace/selection_bar.h"

#include <QTabWidget>

namespace epilogue {

AttentionPage::AttentionPage(Workspace& workspace)
    : WorkspaceView(workspace), m_tabs(named(new QTabWidget, "attentionTabs", tr("Views of attention"))),
      m_placeholder(new Placeholder(m_tabs)) {
    m_tabs->addTab(new StoryTab(workspace), tr("One &Story"));
    m_tabs->addTab(new RelianceTab(workspace), tr("&Many Stories"));
    m_tabs->addTab(new PositionTab(workspace), tr("By &Position"));
    setLayout(withMargin(
        column({new SelectionBar(workspace), new PlotUseLine(workspace, Role::Heading), {m_placeholder, 1}}),
        space::wide));
}

void AttentionPage::showCurrentItem() {
    m_tabs->setCurrentIndex(0);
}

void AttentionPage::refresh() {
    const Run* run = overview().run(selection().run);
    if (run != nullptr && run->canScore()) {
        m_placeholder->showContents();
        return;
    }
    if (run != nullptr && run->modelState == ModelState::Dropped) {
        m_placeholder->showMessage(
            tr("This run’s weights were dropped"),
            tr("Its predictions are still on the Stories page. To read stories with it, train it again."));
        return;
    }
    const bool training = overview().isTraining();
    m_placeholder->showMessage(run == nullptr ? tr("No trained run yet") : tr("This run has no weights"),
                               tr("Once a run has completed a fold, this page shows which words of the plot "
                                  "make it choose one ending over another."),
                               training ? tr("Watch the Training") : tr("Set Up a Run"), [this, training] {
                                   Q_EMIT workspace().trainingRequested(training ? QString() : u"reader"_s);
                               });
}

} // namespace epilogue
