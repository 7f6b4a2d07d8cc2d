#include "core/project/dynamics.h"

#include "core/base/json_numbers.h"
#include "core/project/sqlite.h"

namespace epilogue {

void saveDynamics(Project& project, RunId run, const Dynamics& dynamics) {
    sql::Transaction transaction(project.database());
    sql::Statement insert = project.database().query("INSERT OR REPLACE INTO dynamics VALUES (?, ?, ?)");
    for (const auto& [position, probabilities] : dynamics) {
        insert.run({run, position, jsonOf(probabilities)});
    }
    transaction.commit();
}

Dynamics loadDynamics(Project& project, RunId run) {
    sql::Statement row =
        project.database().query("SELECT position, probabilities FROM dynamics WHERE run = ?", {run});
    Dynamics dynamics;
    while (row.next()) {
        dynamics[row.whole(0)] = numbersIn(row.array(1));
    }
    return dynamics;
}

} // namespace epilogue
