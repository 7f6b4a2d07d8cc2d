// The current audit, made again whenever something that it depends on has changed. Bias and Results share it,
// so that their figures agree.
#pragma once

#include "core/bias/auditor.h"
#include "ui/workspace/workspace.h"

namespace epilogue {

class AuditSession : public QObject {
    Q_OBJECT

public:
    explicit AuditSession(Workspace& workspace) : m_workspace(workspace) {}

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    /// Null until there is one for the selected dataset and slice.
    [[nodiscard]] std::shared_ptr<const Audit> audit() const;
    [[nodiscard]] bool working() const;

    [[nodiscard]] AuditRequest request() const;
    void chooseCorpus(std::optional<DatasetId> corpus);
    void chooseAnalyser(std::optional<AnalyserId> analyser);

    void update();
    /// After an audit that was stopped or failed.
    void retry();

Q_SIGNALS:
    void changed();

private:
    /// A stopped audit leaves none, since the one before was made under other settings.
    void finish(int round, std::shared_ptr<const Audit> audit);

    Workspace& m_workspace;
    std::shared_ptr<Auditor> m_auditor = std::make_shared<Auditor>();
    std::shared_ptr<const Audit> m_audit;
    std::optional<DatasetId> m_corpus;
    bool m_corpusChosen = false; ///< Until then, it is the project's first.
    std::optional<AnalyserId> m_analyser;
    std::optional<std::pair<AuditRequest, Overview>> m_asked;
    std::optional<JobId> m_job;
    int m_round = 0;
};

} // namespace epilogue
