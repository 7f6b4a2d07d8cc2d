#include "core/study/reception.h"

#include "core/project/workers.h"
#include "core/study/answering.h"
#include "core/study/design.h"
#include "core/study/link_settings.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonArray>

namespace epilogue {
namespace {

QJsonObject stage(const char* name) {
    return {{u"stage"_s, QLatin1StringView(name)}};
}

/// It follows from the browser's own random name, so that a consent which is sent twice enrols once.
QString tokenOfVisitor(const LinkSettings& link, const QString& visitor) {
    const QByteArray hash =
        QCryptographicHash::hash(QString(link.key + visitor).toUtf8(), QCryptographicHash::Sha256);
    return u's' + QString::fromLatin1(hash.toHex().first(tokenLength - 1));
}

} // namespace

int mostParticipants(const StudyDesign& design) {
    return static_cast<int>(
        std::min<qint64>((5L * participantsNeeded(design)) + 50, std::numeric_limits<int>::max()));
}

Reception::Reception(Project& project, const Study& study)
    : m_project(project), m_study(study), m_prompts(project, study.design) {}

std::vector<LinkReply> Reception::serve(std::span<const LinkRequest> requests) {
    constexpr int conflict = 409;
    constexpr int unavailable = 503;
    std::vector<LinkReply> replies;
    try {
        m_project.atomically([&] {
            const std::vector<Study> studies = listStudies(m_project);
            const auto current = std::ranges::find(studies, m_study.id, &Study::id);
            m_closed = current == studies.end();
            m_study = m_closed ? m_study : *current;
            for (const LinkRequest& request : requests) {
                try {
                    replies.push_back({.json = m_closed ? stage("closed") : reply(request)});
                } catch (const AnswerRefused& refusal) {
                    replies.push_back({.status = conflict, .json = {{u"error"_s, messageOf(refusal)}}});
                }
            }
        });
    } catch (const Error& error) { // Its message may name the project's file or one of its items.
        m_trouble = messageOf(error);
        return std::vector(
            requests.size(),
            LinkReply{.status = unavailable,
                      .json = {{u"error"_s, Tr::tr("The study cannot save just now. Try again.")}}});
    }
    m_trouble.clear();
    return replies;
}

QStringList Reception::knownTags(QStringList tags) const {
    tags.removeIf([this](const QString& tag) { return !m_study.design.tags.contains(tag); });
    return tags;
}

QJsonObject Reception::reply(const LinkRequest& request) {
    using enum LinkRequest::Action;
    if (request.action == Visit || request.action == Consent) {
        return admit(request);
    }
    const std::optional<ParticipantId> id = participantWithToken(m_project, m_study.id, request.token);
    if (!id) {
        return stage("closed");
    }
    Response response = request.response;
    response.tags = knownTags(response.tags);
    if (request.action == Answer) {
        recordAnswer(m_project, m_study.design, *id, request.trial, response,
                     request.revises ? Submission::Revision : Submission::Next);
    } else if (request.action == Debrief) {
        recordDebrief(m_project, *id, {.tags = response.tags, .comment = response.note});
    }
    return stateOf(*id, request.action == Back);
}

QJsonObject Reception::admit(const LinkRequest& request) {
    constexpr qsizetype leastVisitorName = 32;
    const bool anonymous = request.worker.isEmpty();
    // A platform that fails to fill in its placeholder would make everyone one worker.
    if (request.worker.contains(u'{') ||
        (anonymous && (!m_study.link.idParameter.isEmpty() || request.visitor.size() < leastVisitorName))) {
        return stage("noId");
    }
    const QString token = anonymous ? tokenOfVisitor(m_study.link, request.visitor) : QString();
    if (const auto known = anonymous ? participantWithToken(m_project, m_study.id, token)
                                     : participantOfWorker(m_project, m_study.id, request.worker)) {
        return stateOf(*known, false);
    }
    if (m_study.participants >= mostParticipants(m_study.design) || isFull(m_project, m_study)) {
        return stage("full");
    }
    if (request.action == LinkRequest::Action::Visit) {
        return stage("intro");
    }
    const ParticipantId id =
        addParticipant(m_project, m_study.id, {}, trialsForNewcomer(m_project, m_study), token).id;
    ++m_study.participants;
    ++m_study.revision;
    if (!m_study.design.consent.isEmpty()) {
        recordConsent(m_project, id);
    }
    if (!anonymous) {
        recordWorker(m_project, id, request.worker);
    }
    return stateOf(id, false);
}

QJsonObject Reception::stateOf(ParticipantId id, bool stepsBack) {
    const Whereabouts where = whereaboutsOf(m_project, id);
    if (!where.participant.consented && !m_study.design.consent.isEmpty()) {
        return stage("closed");
    }
    recordVisit(m_project, id, QDateTime::currentSecsSinceEpoch());
    const bool canGoBack = mayRevise(m_project, m_study.design, where, where.next - 1);
    const int shown = where.next - (stepsBack && canGoBack ? 1 : 0);
    const std::optional<QStringList> tags =
        where.participant.debrief ? std::nullopt : m_prompts.debriefTags();
    QJsonObject state = stage("done");
    if (shown < where.trials) {
        state = stage("trial");
        state["trial"_L1] = m_prompts.promptFor(loadTrial(m_project, id, shown)).toJson();
    } else if (tags) {
        state = stage("debrief");
        state["tags"_L1] = QJsonArray::fromStringList(*tags);
    } else {
        state["code"_L1] = m_study.link.completionCode;
        state["returnAddress"_L1] = returnAddressOf(m_study.link);
    }
    state["token"_L1] = where.participant.token;
    state["number"_L1] = shown + 1;
    state["total"_L1] = where.trials;
    state["canGoBack"_L1] = canGoBack && shown == where.next;
    return state;
}

} // namespace epilogue
