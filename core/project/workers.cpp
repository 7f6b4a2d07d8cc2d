#include "core/project/workers.h"

#include "core/project/participants.h"
#include "core/project/sqlite.h"
#include "core/project/studies.h"

#include <QDateTime>

namespace epilogue {

void recordWorker(Project& project, ParticipantId participant, const QString& worker) {
    project.database().run("INSERT INTO workers VALUES (?, ?)", {participant, worker});
}

std::optional<ParticipantId> participantOfWorker(Project& project, StudyId study, const QString& worker) {
    sql::Statement row = project.database().query(
        "SELECT id FROM workers JOIN participants ON participant = id WHERE study = ? AND worker = ?",
        {study, worker});
    return row.next() ? std::optional(row.whole<ParticipantId>(0)) : std::nullopt;
}

std::map<ParticipantId, QString> loadWorkers(Project& project, StudyId study) {
    std::map<ParticipantId, QString> workers;
    for (sql::Statement row = project.database().query(
             "SELECT id, worker FROM workers JOIN participants ON participant = id WHERE study = ?", {study});
         row.next();) {
        workers.emplace(row.whole<ParticipantId>(0), row.text(1));
    }
    return workers;
}

int eraseWorkers(Project& project, StudyId study) {
    const int minutes = studyWithId(project, study).link.minutes;
    const auto midway =
        std::ranges::count_if(loadParticipants(project, study), [&](const Participant& person) {
            return person.seen > QDateTime::currentSecsSinceEpoch() - (60L * minutes) &&
                   !person.trials.back().response;
        });
    if (midway > 0) {
        throw Error(Tr::tr("Workers who are midway (%1) could then neither resume nor be paid. Wait until "
                           "they finish, or are silent for %n minute(s).",
                           nullptr, minutes)
                        .arg(midway));
    }
    sql::Database& database = project.database();
    database.run("DELETE FROM workers WHERE participant IN (SELECT id FROM participants WHERE study = ?)",
                 {study});
    const auto erased = static_cast<int>(database.number("SELECT changes()"));
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)"); // The log holds older copies of the pages.
    return erased;
}

} // namespace epilogue
