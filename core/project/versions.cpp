#include "core/project/versions.h"

#include "core/project/sqlite.h"

#include <algorithm>

namespace epilogue {

std::vector<DatasetId> ancestorsOf(std::span<const Dataset> datasets, DatasetId dataset) {
    const auto parentOf = [&](DatasetId id) {
        const auto found = std::ranges::find(datasets, id, &Dataset::id);
        return found == datasets.end() ? std::nullopt : found->parent;
    };
    std::vector<DatasetId> ancestors;
    // A damaged project could hold a cycle.
    for (auto next = parentOf(dataset); next && ancestors.size() < datasets.size(); next = parentOf(*next)) {
        ancestors.push_back(*next);
    }
    return ancestors;
}

bool shareLineage(std::span<const Dataset> datasets, DatasetId first, DatasetId second) {
    const auto originalOf = [&](DatasetId id) {
        const std::vector<DatasetId> ancestors = ancestorsOf(datasets, id);
        return ancestors.empty() ? id : ancestors.back();
    };
    return first != second && originalOf(first) == originalOf(second);
}

void recordParent(Project& project, DatasetId version, DatasetId parent, const Reasons& reasons) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    database.run("UPDATE datasets SET parent = ? WHERE id = ?", {parent, version});
    database.run("INSERT INTO scorings SELECT ?, run_uuid, run_name, created FROM scorings WHERE dataset = ?",
                 {version, parent});
    sql::Statement insert = database.query("INSERT INTO reasons VALUES (?, ?, ?)");
    for (const auto& [item, reason] : reasons.asKeyValueRange()) {
        insert.run({version, item, reason});
    }
    transaction.commit();
}

Reasons loadReasons(Project& project, DatasetId version) {
    Reasons reasons;
    for (sql::Statement row =
             project.database().query("SELECT item, reason FROM reasons WHERE dataset = ?", {version});
         row.next();) {
        reasons.insert(row.text(0), row.text(1));
    }
    return reasons;
}

void saveDraftEdits(Project& project, DatasetId dataset, std::span<const ItemEdit> edits) {
    sql::Database& database = project.database();
    sql::Transaction transaction(database);
    for (const ItemEdit& edit : edits) {
        if (edit.isEmpty()) {
            database.run("DELETE FROM drafts WHERE dataset = ? AND item = ?", {dataset, edit.id});
        } else {
            database.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", {dataset, edit.id, edit.toJson()});
        }
    }
    transaction.commit();
}

std::vector<ItemEdit> loadDraftEdits(Project& project, DatasetId dataset) {
    return project.database()
        .query("SELECT edit FROM drafts WHERE dataset = ? ORDER BY item", {dataset})
        .collect([](const sql::Statement& row) { return ItemEdit::fromJson(row.object(0)); });
}

void discardDraft(Project& project, DatasetId dataset) {
    project.database().run("DELETE FROM drafts WHERE dataset = ?", {dataset});
}

} // namespace epilogue
