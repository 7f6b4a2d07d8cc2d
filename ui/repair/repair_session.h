// The selected dataset's draft, with its history, its queues and the judge of its endings.
#pragma once

#include "core/repair/ending_judge.h"
#include "core/repair/queues.h"
#include "ui/workspace/workspace.h"

#include <QUndoStack>

namespace epilogue {

class RepairSession : public QObject {
    Q_OBJECT

public:
    RepairSession(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {}

    /// Follows the selection, and whatever else has written to the project.
    void update();

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    /// Whether the draft is that of the selected dataset.
    [[nodiscard]] bool isOpen() const { return m_workspace.selection().dataset == m_draft.dataset(); }
    [[nodiscard]] const Draft& draft() const { return m_draft; }
    /// Whether every edit is on disk.
    [[nodiscard]] bool isStored() const { return m_unstored.isEmpty(); }
    [[nodiscard]] QUndoStack& history() { return m_history; }
    [[nodiscard]] bool isAnalysing() const { return m_analysing.busy(); }
    /// Null, like the queues are empty, until the dataset has been audited.
    [[nodiscard]] std::shared_ptr<const EndingJudge> judge() const { return m_analysis.judge; }
    [[nodiscard]] const std::vector<RepairQueue>& queues() const { return m_analysis.queues; }

    /// Keystrokes in one `field` that follow each other closely are undone together.
    void change(int position, const Worksheet& sheet, std::optional<int> field = {});
    /// As one step of the history.
    void changeEach(std::span<const int> positions, const std::function<void(Worksheet&)>& alter);
    /// Can be undone too.
    void discard();
    /// Selects the new version once it is saved.
    void saveVersion(const QString& name);

Q_SIGNALS:
    void opened();
    void analysed();
    /// `position` is that of the item that was edited first.
    void edited(int position);
    void stored();
    void versionSaved();

private:
    class Step;
    struct Analysis {
        std::shared_ptr<const EndingJudge> judge;
        std::vector<RepairQueue> queues;
    };

    void open(DatasetId dataset);
    void analyse(DatasetId dataset);
    void apply(std::span<const ItemEdit> edits, int position);
    [[nodiscard]] std::vector<ItemEdit> unstoredEdits() const {
        return {m_unstored.begin(), m_unstored.end()};
    }

    Workspace& m_workspace;
    Draft m_draft;
    std::optional<DatasetId> m_opening;
    QMap<QString, ItemEdit>
        m_unstored; ///< Each write has them all, so a failed one is made up for by the next.
    int m_writes = 0;
    Analysis m_analysis;
    std::optional<std::pair<DatasetId, Overview>> m_analysed;
    JobChannel m_analysing;
    QUndoStack m_history;
};

} // namespace epilogue
