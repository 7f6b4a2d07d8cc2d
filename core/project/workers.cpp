#include "core/project/workers.h"

#include "core/project/sqlite.h"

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
    sql::Database& database = project.database();
    database.run("DELETE FROM workers WHERE participant IN (SELECT id FROM participants WHERE study = ?)",
                 {study});
    const auto erased = static_cast<int>(database.number("SELECT changes()"));
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)"); // The log holds older copies of the pages.
    return erased;
}

} // namespace epilogue
