// Asks the questions that come before a run, and hands it to the scheduler or to Slurm.
#pragma once

#include "core/pretrained/downloads.h"
#include "core/slurm/submission.h"
#include "ui/runs/run_order.h"
#include "ui/widgets/dialogs.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

class RunLauncher : public QObject {
    Q_OBJECT

public:
    RunLauncher(Workspace& workspace, QWidget* page) : QObject(page), m_workspace(workspace), m_page(page) {}

    /// Queues all of the runs or, if one is invalid, none. Asks first about a server, about a download, about
    /// test items that occur in the training data, and about the cluster.
    void start(const RunOrder& order);
    /// Goes on with those that can be resumed. If any was at Slurm, it asks where.
    void resume(const std::vector<Run>& runs);

Q_SIGNALS:
    void queued(epilogue::RunId first);

private:
    void askAboutDownloads(const RunOrder& order);
    void askAbout(std::vector<DownloadNeed> needs, const RunOrder& order);
    void checkLeaks(const RunOrder& order);
    void queue(const RunOrder& order);
    /// In these two, `problem` is why the last attempt failed.
    void askWhereToSend(const RunOrder& order, const QString& problem);
    void askWhereToResume(const std::vector<RunId>& runs, const QString& host, const QString& problem);
    /// `askAgain` is called after a failure, and not after a stop.
    void sendToSlurm(const SlurmSite& site, const std::function<Submission(Project&, const Monitor&)>& submit,
                     const TextCallback& askAgain);
    void resumeHere(const std::vector<RunId>& runs);
    void begin(const std::vector<Run>& runs);

    Workspace& m_workspace;
    QWidget* m_page;
};

} // namespace epilogue
