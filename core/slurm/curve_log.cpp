#include "core/slurm/curve_log.h"

#include "core/base/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <condition_variable>

namespace epilogue {
namespace {

QByteArray logLine(double fraction, const std::vector<Measurement>& measurements) {
    QJsonArray points;
    for (const auto& [fold, metric, epoch, value] : measurements) {
        points.append(QJsonArray{fold, static_cast<int>(metric), epoch, value});
    }
    return QJsonDocument(QJsonObject{{u"done"_s, fraction}, {u"points"_s, points}})
               .toJson(QJsonDocument::Compact) +
           '\n';
}

} // namespace

LoggedCurves readCurveLog(const QByteArray& bytes) {
    LoggedCurves curves{.bytes = bytes.lastIndexOf('\n') + 1};
    for (const QByteArray& line : bytes.first(curves.bytes).split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (json.isEmpty()) {
            continue;
        }
        curves.fraction = std::clamp(json["done"_L1].toDouble(), 0.0, 1.0);
        for (const auto entry : json["points"_L1].toArray()) {
            const QJsonArray point = entry.toArray();
            if (const int metric = point.at(1).toInt(-1);
                metric >= 0 && metric <= static_cast<int>(Metric::StageLoss)) {
                curves.measurements.push_back({.fold = point.at(0).toInt(),
                                               .metric = static_cast<Metric>(metric),
                                               .epoch = point.at(2).toDouble(),
                                               .value = point.at(3).toDouble(NAN)});
            }
        }
    }
    return curves;
}

CurveLogger::CurveLogger(Project& project, RunId run, const QString& logPath)
    : m_thread([this, run, logPath, path = project.path(),
                lastKey = readCurves(project, run).lastKey](const std::stop_token& stop) mutable {
          try {
              Project own = Project::open(path, stop);
              const auto patient = own.waitWith({.stop = stop, .limit = std::nullopt});
              QFile log(logPath);
              if (!log.open(QIODevice::Append | QIODevice::Unbuffered)) {
                  return;
              }
              writeAll(log, "\n"); // Ends a line that an earlier try left unfinished.
              std::mutex mutex;
              std::unique_lock lock(mutex);
              while (!stop.stop_requested()) {
                  std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1),
                                                         [] { return false; });
                  if (const auto fresh = readMeasurements(own, run, lastKey);
                      !fresh.empty() || m_logged != m_fraction) {
                      m_logged = m_fraction;
                      writeAll(log, logLine(m_logged, fresh));
                  }
              }
          } catch (...) { // NOLINT(bugprone-empty-catch): the run goes on unwatched, and its project has all
                          // of its curves.
          }
      }) {}

} // namespace epilogue
