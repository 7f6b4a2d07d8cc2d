#include "core/project/resume_points.h"

#include "core/project/sqlite.h"

namespace epilogue {

void saveResumePart(Project& project, RunId run, const QString& name, const QByteArray& bytes) {
    sql::Statement insert = project.database().query("INSERT INTO resume_points VALUES (?, ?, ?, ?)");
    for (qsizetype chunk = 0; chunk * sql::chunkBytes < bytes.size(); ++chunk) {
        insert.run({run, name, chunk, bytes.mid(chunk * sql::chunkBytes, sql::chunkBytes)});
    }
}

QByteArray loadResumePart(Project& project, RunId run, const QString& name) {
    sql::Statement row = project.database().query(
        "SELECT bytes FROM resume_points WHERE run = ? AND name = ? ORDER BY chunk", {run, name});
    QByteArray bytes;
    while (row.next()) {
        bytes += row.blob(0);
    }
    return bytes;
}

void clearResumePoint(Project& project, RunId run) {
    project.database().run("DELETE FROM resume_points WHERE run = ?", {run});
}

} // namespace epilogue
