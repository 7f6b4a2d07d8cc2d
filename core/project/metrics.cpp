#include "core/project/metrics.h"

#include "core/project/keys.h"
#include "core/project/sqlite.h"

#include <array>

namespace epilogue {
namespace {

constexpr std::array metricKeys{"loss"_L1, "held_out_accuracy"_L1, "epoch_seconds"_L1, "stage_loss"_L1};

} // namespace

void addMeasurements(Project& project, RunId run, std::span<const Measurement> measurements) {
    sql::Transaction transaction(project.database());
    sql::Statement insert = project.database().query(
        "INSERT INTO metrics (run, fold, name, epoch, value) VALUES (?, ?, ?, ?, ?)");
    for (const auto& [fold, metric, epoch, value] : measurements) {
        insert.run({run, fold, QString(metricKeys.at(static_cast<std::size_t>(metric))), epoch, value});
    }
    transaction.commit();
}

void trimMeasurements(Project& project, RunId run, int fold, int epochsKept) {
    project.database().run("DELETE FROM metrics WHERE run = ?1 AND (fold > ?2 OR (fold = ?2 AND epoch > ?3))",
                           {run, fold, epochsKept});
}

std::vector<Curve> RunCurves::of(Metric metric) const {
    std::vector<Curve> curves;
    if (const auto found = byMetricAndFold.find(metric); found != byMetricAndFold.end()) {
        for (const auto& [fold, curve] : found->second) {
            curves.push_back(curve);
        }
    }
    return curves;
}

std::vector<Measurement> readMeasurements(Project& project, RunId run, std::int64_t& lastKey) {
    std::vector<Measurement> measurements;
    for (sql::Statement row = project.database().query(
             "SELECT key, name, fold, epoch, value FROM metrics WHERE run = ? AND key > ? ORDER BY key",
             {run, lastKey});
         row.next();) {
        lastKey = row.whole<std::int64_t>(0);
        if (const auto metric = fromKey<Metric>(metricKeys, row.text(1))) {
            measurements.push_back(
                {.fold = row.whole(2), .metric = *metric, .epoch = row.real(3), .value = row.real(4)});
        }
    }
    return measurements;
}

RunCurves readCurves(Project& project, RunId run, RunCurves known) {
    for (const auto& [fold, metric, epoch, value] : readMeasurements(project, run, known.lastKey)) {
        Curve& curve = known.byMetricAndFold[metric][fold];
        // What was read before a run was resumed may since have been measured again.
        while (!curve.empty() && curve.back().x >= epoch) {
            curve.pop_back();
        }
        curve.push_back({.x = epoch, .y = value});
    }
    return known;
}

} // namespace epilogue
