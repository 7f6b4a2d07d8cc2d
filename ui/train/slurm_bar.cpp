#include "ui/train/slurm_bar.h"

#include "core/project/slurm_jobs.h"
#include "core/slurm/job_watch.h"
#include "ui/widgets/controls.h"

namespace epilogue {

SlurmBar::SlurmBar(Workspace& workspace)
    : WorkspaceView(workspace), m_text(named(makeParagraph(), "slurmState", {})),
      m_connect(makeButton("connectToSlurm", tr("Connect"), Role::Primary)),
      m_frame(makeFrame(Role::Card, row({{m_text, 1}, m_connect}), space::normal)) {
    setLayout(column({m_frame}));
    m_frame->hide();
    connect(&workspace.slurm(), &SlurmWatch::changed, this, &SlurmBar::refreshIfVisible);
    connect(m_connect, &QPushButton::clicked, this, [this] {
        for (const QString& host : hostsOf(overview().runs)) {
            this->workspace().slurm().watch(host);
        }
    });
}

QString SlurmBar::lineFor(const QString& host) const {
    const auto count = [&](RunStatus status) {
        return static_cast<int>(std::ranges::count_if(overview().runs, [&](const Run& run) {
            return run.job && run.job->host == host && run.status == status;
        }));
    };
    const int running = count(RunStatus::Running);
    const int waiting = count(RunStatus::Queued);
    const SlurmWatch::Host state = workspace().slurm().stateOf(host);
    if (!state.problem.isEmpty()) {
        return state.problem + u' ' +
               (state.watched ? tr("The jobs go on, and Epilogue keeps trying.") : tr("The jobs go on."));
    }
    if (!state.watched) {
        return tr("%n run(s) were at %1 when it was last asked. Connect to see how they stand, and to merge "
                  "those that have ended.",
                  nullptr, running + waiting)
            .arg(placeName(host));
    }
    const auto cancelled = std::ranges::count_if(overview().runs, [&](const Run& run) {
        return run.active() && run.job && run.job->host == host && run.job->cancelling;
    });
    if (cancelled == running + waiting) {
        return tr("Cancelling the jobs at %1, and fetching what they have learned…").arg(placeName(host));
    }
    return state.answered.isValid()
               ? tr("%1 at %2: %3 running, %4 waiting. They go on if you close Epilogue.")
                     .arg(placeName(host), locale().toString(state.answered, QLocale::ShortFormat),
                          QString::number(running), QString::number(waiting))
               : tr("Asking %1…").arg(placeName(host));
}

void SlurmBar::refresh() {
    QStringList lines;
    bool inTouch = true;
    for (const QString& host : hostsOf(overview().runs)) {
        lines += lineFor(host);
        const SlurmWatch::Host state = workspace().slurm().stateOf(host);
        inTouch &= state.watched && state.problem.isEmpty();
    }
    m_text->setText(lines.join(u'\n'));
    m_connect->setVisible(!inTouch);
    m_connect->setEnabled(!overview().readOnly);
    m_frame->setVisible(!lines.isEmpty());
}

} // namespace epilogue
