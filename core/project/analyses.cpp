#include "core/project/analyses.h"

#include "core/project/sqlite.h"

namespace epilogue {

namespace {

constexpr const char* analysisInsertion = "INSERT INTO analyses VALUES (?, ?, ?, ?, ?)";

constexpr const char* datasetAnalysisInsertion = "INSERT OR REPLACE INTO dataset_analyses VALUES (?, ?, ?)";

/// What can be computed again is not worth a failure, or a long wait.
void saveIfPossible(Project& project, QAnyStringView statement, const sql::Values& values) {
    const auto impatient = project.waitWith({.limit = std::chrono::seconds(1)});
    try {
        if (!project.readOnly()) {
            project.database().run(statement, values);
        }
    } catch (const Error& error) {

        if (error.kind() != ErrorKind::Busy && error.kind() != ErrorKind::NoSpace) {
            throw;
        }
    }
}

} // namespace

void saveAnalysis(Project& project, const AnalysisSubject& subject, const QString& name,
                  const QJsonObject& result) {
    project.database().run(analysisInsertion, {subject.run, subject.dataset, subject.slice, name, result});
}

void saveAnalysisIfPossible(Project& project, const AnalysisSubject& subject, const QString& name,
                            const QJsonObject& result) {
    saveIfPossible(project, analysisInsertion, {subject.run, subject.dataset, subject.slice, name, result});
}

std::optional<QJsonObject> loadAnalysis(Project& project, const AnalysisSubject& subject,
                                        const QString& name) {
    sql::Statement row = project.database().query(
        "SELECT result FROM analyses WHERE run = ? AND dataset = ? AND slice IS ? AND name = ? "
        "ORDER BY rowid DESC",
        {subject.run, subject.dataset, subject.slice, name});
    return row.next() ? std::optional(row.object(0)) : std::nullopt;
}

void saveAnalysis(Project& project, DatasetId dataset, const QString& name, const QJsonObject& result) {
    saveIfPossible(project, datasetAnalysisInsertion, {dataset, name, result});
}

void keepAnalysis(Project& project, DatasetId dataset, const QString& name, const QJsonObject& result) {
    if (!project.readOnly()) {
        project.database().run(datasetAnalysisInsertion, {dataset, name, result});
    }
}

std::optional<QJsonObject> loadAnalysis(Project& project, DatasetId dataset, const QString& name) {
    sql::Statement row = project.database().query(
        "SELECT result FROM dataset_analyses WHERE dataset = ? AND name = ?", {dataset, name});
    return row.next() ? std::optional(row.object(0)) : std::nullopt;
}

} // namespace epilogue
