#include "core/project/artifacts.h"

#include "core/project/sqlite.h"

namespace epilogue {
namespace {

constexpr int allFolds = -1;
using sql::chunkBytes;

} // namespace

void saveArtifacts(Project& project, RunId run, std::optional<int> fold, const Artifacts& artifacts) {
    sql::Transaction transaction(project.database());
    sql::Statement insert =
        project.database().query("INSERT OR REPLACE INTO artifacts VALUES (?, ?, ?, ?, ?)");
    for (const auto& [name, bytes] : artifacts.asKeyValueRange()) {
        for (qsizetype chunk = 0; chunk == 0 || chunk * chunkBytes < bytes.size(); ++chunk) {
            insert.run(
                {run, fold.value_or(allFolds), name, chunk, bytes.mid(chunk * chunkBytes, chunkBytes)});
        }
    }
    transaction.commit();
}

Artifacts loadArtifacts(Project& project, RunId run, int fold) {
    sql::Statement row = project.database().query(
        "SELECT name, bytes FROM artifacts WHERE run = ? AND fold IN (?, ?) ORDER BY fold, name, chunk",
        {run, fold, allFolds});
    Artifacts artifacts;
    while (row.next()) {
        artifacts[row.text(0)].append(row.blob(1));
    }
    return artifacts;
}

} // namespace epilogue
