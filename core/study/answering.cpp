#include "core/study/answering.h"

#include "core/base/tr.h"

namespace epilogue {
namespace {

void refuseUnless(bool allowed, const QString& reason) {
    if (!allowed) {
        throw AnswerRefused(reason);
    }
}

} // namespace

bool mayRevise(Project& project, const StudyDesign& design, const Whereabouts& where, int trial) {
    if (trial < 0 || trial != where.next - 1 || where.participant.debrief) {
        return false;
    }
    if (design.condition != Condition::Reveal) {
        return true;
    }
    const Trial last = loadTrial(project, where.participant.id, trial);
    return last.withPlot || !last.position;
}

bool recordAnswer(Project& project, const StudyDesign& design, ParticipantId id, int trial,
                  const Response& response, Submission submission) {
    bool stored = false;
    project.atomically([&] {
        const Whereabouts where = whereaboutsOf(project, id);
        const Participant& participant = where.participant;
        refuseUnless(!participant.declined &&
                         (participant.consented || design.consent.isEmpty() || submission == Submission::Row),
                     Tr::tr("The participant has not consented."));
        refuseUnless(trial >= 0 && trial < where.trials, Tr::tr("There is no such trial."));
        const Trial asked = loadTrial(project, id, trial);
        refuseUnless(response.side >= 0 && response.side < std::ssize(asked.order),
                     Tr::tr("The trial has no such ending."));
        if (submission == Submission::Revision) {
            refuseUnless(mayRevise(project, design, where, trial),
                         Tr::tr("That answer can no longer be changed."));
        } else if (asked.response) {
            return;
        } else {
            refuseUnless(trial == where.next ||
                             (submission == Submission::Row && design.condition != Condition::Reveal),
                         Tr::tr("Trial %1 is answered before trial %2.").arg(trial + 1).arg(where.next + 1));
        }
        saveResponse(project, id, trial, response);
        stored = true;
    });
    return stored;
}

void recordDebrief(Project& project, ParticipantId id, const Debrief& debrief) {
    project.atomically([&] {
        const Whereabouts where = whereaboutsOf(project, id);
        refuseUnless(where.next == where.trials, Tr::tr("The last question comes after all the trials."));
        if (!where.participant.debrief) {
            saveDebrief(project, id, debrief);
        }
    });
}

void declineConsent(Project& project, ParticipantId id) {
    project.atomically([&] {
        refuseUnless(whereaboutsOf(project, id).next == 0,
                     Tr::tr("The participant has answered already. To withdraw them, erase them."));
        recordConsent(project, id, false);
    });
}

} // namespace epilogue
