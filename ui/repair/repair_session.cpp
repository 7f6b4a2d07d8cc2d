#include "ui/repair/repair_session.h"

#include "core/bias/auditor.h"
#include "core/repair/revision.h"

#include <QDeadlineTimer>

namespace epilogue {

class RepairSession::Step : public QUndoCommand {
public:
    Step(RepairSession& session, std::vector<ItemEdit> edits, int position, std::optional<int> field)
        : m_session(session), m_edits(std::move(edits)), m_reversal(session.m_draft.reversalOf(m_edits)),
          m_position(position), m_field(field) {}

    void redo() override { m_session.apply(m_edits, m_position); }
    void undo() override { m_session.apply(m_reversal, m_position); }
    [[nodiscard]] int id() const override { return m_field.value_or(-1); }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = dynamic_cast<const Step&>(*command);
        if (next.m_position != m_position || m_pause.hasExpired()) {
            return false;
        }
        m_edits = next.m_edits;
        m_pause = next.m_pause;
        return true;
    }

private:
    RepairSession& m_session;
    std::vector<ItemEdit> m_edits;
    std::vector<ItemEdit> m_reversal;
    int m_position;
    std::optional<int> m_field;
    QDeadlineTimer m_pause{std::chrono::seconds(2)};
};

void RepairSession::update() {
    const Dataset* dataset = m_workspace.overview().dataset(m_workspace.selection().dataset);
    if (dataset == nullptr) {
        return;
    }
    const bool changedElsewhere = isStored() && dataset->drafted != std::ssize(m_draft.edits());
    if (m_opening != dataset->id && (!isOpen() || changedElsewhere)) {
        open(dataset->id);
    }
    if (std::pair inputs(dataset->id, systemInputs(m_workspace.overview())); m_analysed != inputs) {
        if (m_analysed && m_analysed->first != dataset->id) {
            m_analysis = {};
        }
        m_analysed = std::move(inputs);
        analyse(dataset->id);
    }
}

void RepairSession::open(DatasetId dataset) {
    m_opening = dataset;
    // The writer's thread reads it, so that every edit that is on its way has arrived.
    m_workspace.write(
        this,
        [dataset, left = m_draft.dataset(), edits = unstoredEdits()](Project& project) {
            if (!edits.empty()) {
                saveDraftEdits(project, left, edits);
            }
            return Draft(project, dataset);
        },
        [this](const Draft& draft) {
            if (m_opening != draft.dataset()) {
                return;
            }
            m_opening.reset();
            const bool sameDataset = draft.dataset() == m_draft.dataset();
            if (!sameDataset || (isStored() && draft.edits() != m_draft.edits())) {
                m_unstored.clear();
                m_history.clear();
                m_draft = draft;
                Q_EMIT opened();
            }
        });
}

void RepairSession::analyse(DatasetId dataset) {
    m_workspace.startJob(
        m_analysing, tr("Preparing %1 for repair").arg(m_workspace.overview().datasetName(dataset)),
        [dataset](Project& project, const Monitor& monitor) {
            const auto audit = std::make_shared<const Audit>(Auditor().audit(
                project, {.scope = {.dataset = dataset}, .checksLeaks = false}, monitor.part(0, 0.5)));
            return Analysis{
                .judge = std::make_shared<const EndingJudge>(
                    project, std::shared_ptr<const SystemSet>(audit, &audit->set), monitor.part(0.5, 1)),
                .queues = queuesFor(project, *audit, monitor.stop)};
        },
        [this](Analysis analysis) {
            m_analysis = std::move(analysis);
            Q_EMIT analysed();
        },
        [this] { Q_EMIT analysed(); });
}

void RepairSession::change(int position, const Worksheet& sheet, std::optional<int> field) {
    if (std::vector<ItemEdit> edits = m_draft.editsFor(position, sheet); edits != m_draft.reversalOf(edits)) {
        m_history.push(new Step(*this, std::move(edits), position, field));
    }
}

void RepairSession::changeEach(std::span<const int> positions, const std::function<void(Worksheet&)>& alter) {
    std::vector<ItemEdit> edits;
    for (const int position : positions) {
        Worksheet sheet = m_draft.sheetAt(position);
        alter(sheet);
        std::ranges::move(m_draft.editsFor(position, sheet), std::back_inserter(edits));
    }
    if (edits != m_draft.reversalOf(edits)) {
        m_history.push(new Step(*this, std::move(edits), positions.front(), std::nullopt));
    }
}

void RepairSession::discard() {
    std::vector<ItemEdit> edits = m_draft.edits();
    std::ranges::for_each(edits, [](ItemEdit& edit) { edit = {.id = edit.id}; });
    if (const std::vector<int> positions = m_draft.editedPositions(); !edits.empty()) {
        m_history.push(
            new Step(*this, std::move(edits), positions.empty() ? 0 : positions.front(), std::nullopt));
    }
}

void RepairSession::apply(std::span<const ItemEdit> edits, int position) {
    m_draft.apply(edits);
    std::ranges::for_each(edits, [this](const ItemEdit& edit) { m_unstored.insert(edit.id, edit); });
    m_workspace.write(
        this,
        [dataset = m_draft.dataset(), sent = unstoredEdits()](Project& project) {
            saveDraftEdits(project, dataset, sent);
            return std::pair(dataset, sent);
        },
        [this, serial = ++m_writes](const auto& written) {
            if (serial == m_writes && written.first == m_draft.dataset()) {
                m_unstored.clear();
                Q_EMIT stored();
            }
        });
    Q_EMIT edited(position);
}

void RepairSession::saveVersion(const QString& name) {
    m_workspace.write(
        this,
        [dataset = m_draft.dataset(), edits = unstoredEdits(), name](Project& project) {
            saveDraftEdits(project, dataset, edits);
            return saveDraftAsVersion(project, dataset, name);
        },
        [this](const Revision& revision) {
            m_unstored.clear();
            m_workspace.select(m_workspace.selection().withDataset(revision.dataset.id));
            Q_EMIT versionSaved();
        });
}

} // namespace epilogue
