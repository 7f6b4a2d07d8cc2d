#include "core/project/row_copier.h"

#include <algorithm>

namespace epilogue {
namespace {

Error damaged() {
    return Error(Tr::tr("The other project is damaged. Nothing was merged."));
}

} // namespace

void RowCopier::translate(std::initializer_list<QLatin1StringView> columns, std::int64_t from,
                          std::int64_t to) {
    for (const QLatin1StringView column : columns) {
        m_translations[column][from] = to;
    }
}

sql::Value RowCopier::translated(const QString& column, sql::Value value) const {
    const auto ids = m_translations.find(column);
    const auto* from = std::get_if<std::int64_t>(&value.held);
    if (ids == m_translations.end() || std::holds_alternative<std::monostate>(value.held)) {
        return value;
    }
    // Left as it is, the id would tie the row to something else of this project's.
    if (from == nullptr || !ids->second.contains(*from)) {
        throw damaged();
    }
    return ids->second.at(*from);
}

int RowCopier::copy(QLatin1StringView table, QLatin1StringView condition, const sql::Values& values,
                    const Changes& changes) {
    // The names are the target's, so that nothing of the other file's becomes SQL.
    const QStringList columns = m_target.query("SELECT * FROM "_L1 + table).columnNames();
    sql::Statement rows =
        m_source.query("SELECT %1 FROM %2 WHERE %3"_L1.arg(columns.join(u','), table, condition), values);
    sql::Statement insert = m_target.query("INSERT INTO %1 VALUES (%2) ON CONFLICT DO NOTHING"_L1.arg(
        table, QStringList(columns.size(), u"?"_s).join(u',')));
    const std::int64_t before = m_target.number("SELECT total_changes()");
    while (rows.next()) {
        sql::Values row;
        for (int column = 0; column < columns.size(); ++column) {
            const auto change = std::ranges::find_if(
                changes, [&](const auto& entry) { return entry.first == columns[column]; });
            row.push_back(change != changes.end() ? change->second
                                                  : translated(columns[column], rows.value(column)));
        }
        insert.run(row);
    }
    return static_cast<int>(m_target.number("SELECT total_changes()") - before);
}

std::int64_t RowCopier::copyRow(QLatin1StringView table, std::int64_t id, Changes changes) {
    changes.try_emplace("id"_L1);
    if (copy(table, "id = ?"_L1, {id}, changes) != 1) {
        throw damaged();
    }
    return m_target.number("SELECT last_insert_rowid()");
}

} // namespace epilogue
