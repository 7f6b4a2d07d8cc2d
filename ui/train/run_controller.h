// Starts runs as jobs, and remembers which job carries which run.
#pragma once

#include "core/models/run_request.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

class RunController : public QObject {
    Q_OBJECT

public:
    RunController(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {}

    /// Queues all of the runs or, if one is invalid, none.
    void start(const std::vector<RunRequest>& requests);
    /// Nothing for a run that has ended or that another program is training.
    [[nodiscard]] std::optional<JobStatus> jobOf(RunId run) const;

Q_SIGNALS:
    void queued(const std::vector<epilogue::RunId>& runs);

private:
    void submit(const Run& run);

    Workspace& m_workspace;
    std::map<RunId, JobId> m_jobs;
};

} // namespace epilogue
