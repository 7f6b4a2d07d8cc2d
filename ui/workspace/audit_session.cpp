#include "ui/workspace/audit_session.h"

namespace epilogue {

std::shared_ptr<const Audit> AuditSession::audit() const {
    const Selection& selection = m_workspace.selection();
    return m_audit && m_audit->survey->dataset == selection.dataset &&
                   m_audit->survey->slice == selection.slice
               ? m_audit
               : nullptr;
}

bool AuditSession::working() const {
    return m_job.has_value();
}

AuditRequest AuditSession::request() const {
    const Selection& selection = m_workspace.selection();
    AuditRequest request{.dataset = selection.dataset.value_or(DatasetId{}),
                         .slice = selection.slice,
                         .analyser = m_analyser,
                         .correlatedWith = selection.run};
    for (const Dataset& dataset : m_workspace.overview().datasets) {
        if (dataset.isCorpus() && !request.corpus && (!m_corpusChosen || dataset.id == m_corpus)) {
            request.corpus = dataset.id;
        }
    }
    return request;
}

void AuditSession::chooseCorpus(std::optional<DatasetId> corpus) {
    m_corpus = corpus;
    m_corpusChosen = true;
    update();
}

void AuditSession::chooseAnalyser(std::optional<AnalyserId> analyser) {
    m_analyser = analyser;
    update();
}

void AuditSession::retry() {
    m_asked.reset();
    update();
}

void AuditSession::update() {
    const std::pair asked(request(), auditedParts(m_workspace.overview()));
    if (std::exchange(m_asked, asked) == asked) {
        return;
    }
    if (const auto outdated = std::exchange(m_job, std::nullopt)) {
        m_workspace.jobs().stop(*outdated);
    }
    const AuditRequest& wanted = asked.first;
    m_audit = audit();
    const int round = ++m_round;
    if (m_workspace.selection().dataset) {
        const auto result = std::make_shared<Audit>();
        m_job = m_workspace.startJob(
            tr("Auditing %1").arg(m_workspace.overview().datasetName(wanted.dataset)), Lane::Interactive,
            [auditor = m_auditor, wanted, result](Project& project, const Monitor& monitor) {
                *result = auditor->audit(project, wanted, monitor);
            },
            [this, result, round] { finish(round, result); }, [this, round] { finish(round, nullptr); });
    }
    Q_EMIT changed();
}

void AuditSession::finish(int round, std::shared_ptr<const Audit> audit) {
    if (round == m_round) {
        m_job.reset();
        m_audit = std::move(audit);
        Q_EMIT changed();
    }
}

} // namespace epilogue
