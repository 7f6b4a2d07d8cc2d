#include "ui/workspace/plot_use_line.h"

#include "core/runs/catalogue.h"
#include "core/runs/controls.h"
#include "core/runs/run_summary.h"

namespace epilogue {

PlotUseLine::PlotUseLine(Workspace& workspace, Role role)
    : WorkspaceView(workspace), m_role(role), m_text(named(makeParagraph({}, role), "plotUse", {})),
      m_check(makeButton("checkPlotUse", tr("Check"))) {
    setLayout(row({{m_text, 1}, m_check}));
    connect(m_check, &QPushButton::clicked, this, &PlotUseLine::check);
}

void PlotUseLine::refresh() {
    const Run* run = overview().run(selection().run);
    const QString text = run != nullptr ? plotUseText(*run, overview()) : QString();
    m_text->setText(text.isEmpty() || m_role == Role::Heading ? text : u"%1. %2"_s.arg(titleOf(*run), text));
    m_text->setVisible(!text.isEmpty());
    m_check->setVisible(!text.isEmpty() && !run->plotSwap && run->canScore() &&
                        traitsOf(run->spec).readsPlot && !overview().readOnly);
    m_check->setEnabled(!m_checking.busy());
}

void PlotUseLine::check() {
    if (const std::optional<RunId> run = selection().run) {
        workspace().startJob(
            m_checking, tr("Trying other stories’ plots"),
            [id = *run](Project& project, const Monitor& monitor) {
                checkPlotUse(project, id, monitor);
                return id;
            },
            [this](RunId /*checked*/) { refresh(); }, [this] { refresh(); });
        refresh();
    }
}

} // namespace epilogue
