#include "ui/workspace/scoring_prompt.h"

#include "core/options/placement.h"
#include "core/runs/prediction.h"
#include "ui/widgets/controls.h"

namespace epilogue {

ScoringPrompt::ScoringPrompt(Workspace& workspace)
    : WorkspaceView(workspace), m_text(makeParagraph({}, Role::Muted)),
      m_button(makeButton("scoreDataset", tr("Score It"))) {
    setLayout(row({{m_text, 1}, m_button}));
    connect(m_button, &QPushButton::clicked, this, &ScoringPrompt::score);
    connect(&workspace.jobs(), &JobQueue::changed, this, &ScoringPrompt::refresh);
    // The prompt hides itself, and must still hear when to come back.
    connect(&workspace, &Workspace::changed, this, &ScoringPrompt::refresh);
}

void ScoringPrompt::refresh() {
    const Run* run = overview().run(selection().run);
    const Dataset* dataset = overview().dataset(selection().dataset);
    const bool offered = run != nullptr && dataset != nullptr && !dataset->isCorpus() && !run->active() &&
                         run->canScore() && run->needsScoring(dataset->id) && dataset->id != run->spec.train;
    const int unscored = offered ? run->unscoredIn(dataset->id) : 0;
    m_text->setText(unscored > 0 ? tr("This run has not scored the %Ln item(s) that this version changed.",
                                      nullptr, unscored)
                                 : tr("This run has not scored this dataset. Each scoring is logged."));
    m_button->setEnabled(!m_job || !workspace().jobs().status(*m_job));
    setVisible(offered);
}

void ScoringPrompt::score() {
    if (const auto [dataset, slice, position, run] = selection(); run && dataset) {
        const auto gpu = gpuOf(overview().run(run)->spec.device);
        m_job =
            workspace().startJob(tr("Scoring %1").arg(overview().datasetName(dataset)),
                                 {gpu ? Lane::Training : Lane::Interactive, gpu},
                                 [run = *run, dataset = *dataset](Project& project, const Monitor& monitor) {
                                     scoreDataset(project, run, dataset, monitor);
                                 });
        refresh();
    }
}

} // namespace epilogue
