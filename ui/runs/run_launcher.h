// Asks the questions that come before a run, and hands it to the scheduler.
#pragma once

#include "core/pretrained/downloads.h"
#include "core/runs/run_request.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

class RunLauncher : public QObject {
    Q_OBJECT

public:
    RunLauncher(Workspace& workspace, QWidget* page) : QObject(page), m_workspace(workspace), m_page(page) {}

    /// Queues all of the runs or, if one is invalid, none. Asks first about a server, about a download, and
    /// about test items that occur in the training data.
    void start(const std::vector<RunRequest>& requests);

Q_SIGNALS:
    void queued(epilogue::RunId first);

private:
    void askAboutDownloads(const std::vector<RunRequest>& requests);
    void askAbout(std::vector<DownloadNeed> needs, const std::vector<RunRequest>& requests);
    void checkLeaks(const std::vector<RunRequest>& requests);
    void queue(const std::vector<RunRequest>& requests);

    Workspace& m_workspace;
    QWidget* m_page;
};

} // namespace epilogue
