#include "core/project/predictions.h"

#include "core/base/json_numbers.h"
#include "core/project/sqlite.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView
    selectPredictions("SELECT position, fold, scores, ensemble, choice, credit, margin, run FROM predictions "
                      "WHERE (choice >= 0 OR credit IS NOT NULL) AND ");

Prediction predictionFrom(const sql::Statement& row) {
    const auto maybeReal = [&](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.real(column));
    };
    return {.position = row.whole(0),
            .fold = row.whole(1),
            .scores = numbersIn(row.array(2)),
            .ensemble = numbersIn(row.array(3)),
            .judgement = {.choice = row.whole(4), .credit = maybeReal(5), .margin = maybeReal(6)}};
}

void readInto(std::map<int, Prediction>& predictions, sql::Statement& rows) {
    while (rows.next()) {
        predictions.emplace(rows.whole(0), predictionFrom(rows));
    }
}

} // namespace

void savePredictions(Project& project, RunId run, DatasetId dataset,
                     std::span<const Prediction> predictions) {
    sql::Transaction transaction(project.database());
    sql::Statement insert =
        project.database().query("INSERT OR REPLACE INTO predictions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [position, fold, scores, ensemble, judgement] : predictions) {
        insert.run({run, dataset, position, fold, jsonOf(scores), jsonOf(ensemble), judgement.choice,
                    judgement.credit, judgement.margin});
    }
    transaction.commit();
}

std::map<int, Prediction> loadPredictions(Project& project, RunId run, DatasetId dataset) {
    sql::Statement rows =
        project.database().query(selectPredictions + "run = ? AND dataset = ?"_L1, {run, dataset});
    std::map<int, Prediction> predictions;
    readInto(predictions, rows);
    return predictions;
}

std::map<int, Prediction> loadPredictions(Project& project, RunId run, DatasetId dataset,
                                          std::span<const int> positions) {
    sql::Statement rows =
        project.database().query(selectPredictions + "run = ? AND dataset = ? AND position = ?"_L1);
    std::map<int, Prediction> predictions;
    for (const int position : positions) {
        readInto(predictions, rows.bind({run, dataset, position}));
    }
    return predictions;
}

std::map<int, double> loadCredits(Project& project, RunId run, DatasetId dataset) {
    std::map<int, double> credits;
    for (sql::Statement row = project.database().query(
             "SELECT position, credit FROM predictions WHERE run = ? AND dataset = ? AND credit NOT NULL",
             {run, dataset});
         row.next();) {
        credits[row.whole(0)] = row.real(1);
    }
    return credits;
}

std::vector<int> unansweredItems(Project& project, RunId run, DatasetId dataset) {
    return project.database()
        .query(
            "SELECT position FROM predictions WHERE run = ? AND dataset = ? AND choice < 0 ORDER BY position",
            {run, dataset})
        .collect([](const sql::Statement& row) { return row.whole(0); });
}

std::map<RunId, Prediction> predictionsFor(Project& project, ItemRef item) {
    sql::Statement rows = project.database().query(
        selectPredictions + "run IN (SELECT id FROM runs) AND dataset = ? AND position = ?"_L1,
        {item.dataset, item.position});
    std::map<RunId, Prediction> predictions;
    while (rows.next()) {
        predictions.emplace(rows.whole<RunId>(7), predictionFrom(rows));
    }
    return predictions;
}

} // namespace epilogue
