#include "core/project/sweeps.h"

#include "core/project/sqlite.h"

#include <QUuid>

namespace epilogue {

SweepId addSweep(Project& project, const Grid& grid) {
    QJsonArray json;
    for (const auto& [key, values] : grid) {
        json.append(QJsonObject{{u"key"_s, key}, {u"values"_s, QJsonArray::fromStringList(values)}});
    }
    return project.database().insert<SweepId>("INSERT INTO sweeps (uuid, grid) VALUES (?, ?)",
                                              {QUuid::createUuid().toString(QUuid::WithoutBraces), json});
}

void chooseSetting(Project& project, SweepId id, const QStringList& values) {
    project.database().run("UPDATE sweeps SET chosen = ? WHERE id = ? AND chosen IS NULL",
                           {QJsonArray::fromStringList(values), id});
}

std::vector<Sweep> listSweeps(Project& project) {
    return project.database()
        .query("SELECT id, grid, chosen FROM sweeps WHERE id IN (SELECT sweep FROM runs) ORDER BY id")
        .collect([](const sql::Statement& row) {
            Sweep sweep{.id = row.whole<SweepId>(0),
                        .chosen = row.isNull(2) ? std::nullopt : std::optional(row.strings(2))};
            for (const auto entry : row.array(1)) {
                const QJsonObject option = entry.toObject();
                sweep.grid.push_back({.key = option["key"_L1].toString(),
                                      .values = option["values"_L1].toVariant().toStringList()});
            }
            return sweep;
        });
}

Sweep sweepWithId(Project& project, SweepId id) {
    const std::vector<Sweep> sweeps = listSweeps(project);
    const auto found = std::ranges::find(sweeps, id, &Sweep::id);
    if (found == sweeps.end()) {
        throw Error(Tr::tr("The project has no sweep %1.").arg(numberOf(id)), ErrorKind::NotFound);
    }
    return *found;
}

} // namespace epilogue
