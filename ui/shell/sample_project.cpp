#include "ui/shell/sample_project.h"

#include "core/project/importing.h"
#include "core/project/runs.h"
#include "core/runs/sample_runs.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

Project openSampleProject(const QString& path) {
    Project project = Project::openOrCreate(path);
    if (listDatasets(project).empty()) {
        addWholeSample(project);
    }
    return project;
}

void startSampleRuns(Workspace& workspace) {
    if (workspace.overview().readOnly || !workspace.overview().runs.empty()) {
        return;
    }
    workspace.write(
        &workspace, [](Project& project) { return queueRuns(project, sampleRuns(listDatasets(project))); },
        [&workspace](const std::vector<Run>& runs) { workspace.scheduler().carryOut(runs); });
}

} // namespace epilogue
