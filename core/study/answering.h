// The rules that every answer passes, whether it comes from the window, a sheet or the server.
#pragma once

#include "core/project/participants.h"

namespace epilogue {

/// An answer that breaks a rule. It is thrown before anything is written.
class AnswerRefused : public Error {
public:
    using Error::Error;
};

enum class Submission : std::uint8_t {
    Next,     ///< For the first open trial. If its trial has an answer, it is a repeat and changes nothing.
    Revision, ///< In place of the answer before that.
    /// A row of a spreadsheet, which shows all trials at once and cannot ask for consent. Only the order of a
    /// reveal is kept, and a refusal to consent.
    Row,
};

/// One step back, and never to an answer that was given before its plot was revealed.
[[nodiscard]] bool mayRevise(Project& project, const StudyDesign& design, const Whereabouts& where,
                             int trial);

/// Returns whether it stored the answer.
bool recordAnswer(Project& project, const StudyDesign& design, ParticipantId id, int trial,
                  const Response& response, Submission submission);
/// Only after the last trial, and only once.
void recordDebrief(Project& project, ParticipantId id, const Debrief& debrief);
/// Throws if they have answered already, since those answers would then have to be erased.
void declineConsent(Project& project, ParticipantId id);

} // namespace epilogue
