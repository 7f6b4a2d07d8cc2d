// Stores a study's participants, what each is shown, and every answer.
#pragma once

#include "core/project/project.h"
#include "core/project/study.h"

#include <map>

namespace epilogue {

/// A null name is a free one of P1, P2 and so on, and an empty token a random one.
Participant addParticipant(Project& project, StudyId study, const QString& name,
                           const std::vector<Trial>& trials, const QString& token = {});
[[nodiscard]] std::vector<Participant> loadParticipants(Project& project, StudyId study);

/// A participant without their trials, and how far they are.
struct Whereabouts {
    Participant participant;
    int next = 0; ///< Their first trial without an answer, or else the number of trials.
    int trials = 0;
};

/// Both lookups of one participant throw if they have been erased.
[[nodiscard]] Whereabouts whereaboutsOf(Project& project, ParticipantId id);
[[nodiscard]] Trial loadTrial(Project& project, ParticipantId id, int trial);
[[nodiscard]] std::optional<ParticipantId> participantWithToken(Project& project, StudyId study,
                                                                const QString& token);

/// By position, how many people have answered an item or are still expected to. Nobody who was excluded
/// counts, and no more answers are expected of those who declined, or whose link was last used before
/// `activeSince`.
[[nodiscard]] std::map<int, int> peopleByItem(Project& project, StudyId study, qint64 activeSince);

/// It checks nothing, as recordAnswer() does. The answer is on disk when this returns, unless a transaction
/// is open. Trials count from 0.
void saveResponse(Project& project, ParticipantId id, int trial, const Response& response);
void recordConsent(Project& project, ParticipantId id, bool given = true);
void saveDebrief(Project& project, ParticipantId id, const Debrief& debrief);
void recordVisit(Project& project, ParticipantId id, qint64 time);
/// Without a reason, includes them again. Their answers stay either way.
void setExclusion(Project& project, ParticipantId id, const std::optional<QString>& reason);
/// Overwrites their name and answers in the file.
void eraseParticipant(Project& project, ParticipantId id);

} // namespace epilogue
