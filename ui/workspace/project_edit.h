// A change to the project that can be undone.
#pragma once

#include "core/project/clusterings.h"
#include "ui/workspace/workspace.h"

#include <QUndoCommand>

namespace epilogue {

class ProjectEdit : public QUndoCommand {
public:
    using Change = std::function<void(Project&)>;

    ProjectEdit(Workspace& workspace, const QString& text, Change change, Change reversal)
        : QUndoCommand(text), m_workspace(workspace), m_change(std::move(change)),
          m_reversal(std::move(reversal)) {}

    void redo() override { m_workspace.write(m_change); }
    void undo() override { m_workspace.write(m_reversal); }

private:
    Workspace& m_workspace;
    Change m_change;
    Change m_reversal;
};

/// Of a cluster's or a theme's name and note.
[[nodiscard]] inline ProjectEdit* noteEdit(Workspace& workspace, RunId run, int cluster,
                                           const ClusterNote& earlier, const ClusterNote& note) {
    const auto saving = [=](const ClusterNote& saved) {
        return [=](Project& project) { saveClusterNote(project, run, cluster, saved); };
    };
    return new ProjectEdit(workspace, earlier.name != note.name ? Tr::tr("Rename") : Tr::tr("Note"),
                           saving(note), saving(earlier));
}

} // namespace epilogue
