// Copies rows between two project files of one format, giving them the ids that they have in the target.
#pragma once

#include "core/project/sqlite.h"

#include <map>

namespace epilogue {

class RowCopier {
public:
    /// Columns to overwrite, by name. A null key lets the target choose one.
    using Changes = std::map<QLatin1StringView, sql::Value>;

    RowCopier(sql::Database& source, sql::Database& target) : m_source(source), m_target(target) {}

    /// From here on, a column of one of these names that holds `from` gets `to`.
    void translate(std::initializer_list<QLatin1StringView> columns, std::int64_t from, std::int64_t to);

    /// Copies the rows that meet the condition, but for those that the target has. Returns how many. The
    /// table and the condition are the program's own text.
    int copy(QLatin1StringView table, QLatin1StringView condition, const sql::Values& values,
             const Changes& changes = {});
    /// Copies the row with this id under a new one, which it returns. The changes may name that.
    std::int64_t copyRow(QLatin1StringView table, std::int64_t id, Changes changes = {});

private:
    [[nodiscard]] sql::Value translated(const QString& column, sql::Value value) const;

    sql::Database& m_source;
    sql::Database& m_target;
    std::map<QString, std::map<std::int64_t, std::int64_t>> m_translations;
};

} // namespace epilogue
