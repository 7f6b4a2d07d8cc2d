// Deals with the requests of a study's visitors. It knows nothing of HTTP but its status codes.
#pragma once

#include "core/project/participants.h"
#include "core/study/link_requests.h"
#include "core/study/questionnaire.h"

namespace epilogue {

struct LinkReply {
    int status = 200;
    QJsonObject json; ///< What the visitor is to see next: `stage`, and at most one trial. Or else `error`.
};

/// Five times the planned number and 50 more, which leaves room for those who give up.
[[nodiscard]] int mostParticipants(const StudyDesign& design);

class Reception {
public:
    Reception(Project& project, const Study& study);

    /// In one transaction, so that many answers share one wait for the disk. If that fails, each is told to
    /// try again, and nothing is kept.
    [[nodiscard]] std::vector<LinkReply> serve(std::span<const LinkRequest> requests);
    /// Once the study has been deleted, or designed anew.
    [[nodiscard]] bool isClosed() const { return m_closed; }
    /// Why the last requests could not be saved, for the researcher. Empty if they were.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }
    [[nodiscard]] const Study& study() const { return m_study; }

private:
    [[nodiscard]] QJsonObject reply(const LinkRequest& request);
    [[nodiscard]] QJsonObject admit(const LinkRequest& request);
    [[nodiscard]] QJsonObject stateOf(ParticipantId id, bool stepsBack);
    [[nodiscard]] QStringList knownTags(QStringList tags) const;

    Project& m_project;
    Study m_study;
    PromptMaker m_prompts;
    bool m_closed = false;
    QString m_trouble;
};

} // namespace epilogue
