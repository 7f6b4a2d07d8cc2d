// A job's curves as a plain file that only grows. Its project cannot be read safely from another machine
// while it runs, and this can.
#pragma once

#include "core/project/metrics.h"

#include <atomic>
#include <thread>

namespace epilogue {

struct LoggedCurves {
    std::vector<Measurement> measurements;
    std::optional<double> fraction; ///< How much of the run is done.
    qsizetype bytes = 0;            ///< Up to the end of the last whole line.
};

/// Skips a line that a killed job left unfinished.
[[nodiscard]] LoggedCurves readCurveLog(const QByteArray& bytes);

/// While it lives, it appends what the run measures from now on.
class CurveLogger {
public:
    CurveLogger(Project& project, RunId run, const QString& logPath);

    void setFraction(double fraction) { m_fraction = fraction; }

private:
    std::atomic<double> m_fraction = 0;
    double m_logged = 0;   ///< The fraction in the last line.
    std::jthread m_thread; // Last, so that it is joined first.
};

} // namespace epilogue
