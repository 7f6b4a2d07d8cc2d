// Follows the runs that are at Slurm. The project holds all that this needs, so any later program can take it
// up.
#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "core/project/run.h"

#include <chrono>

namespace epilogue {

/// Only notes the wish, which the next look at the queue carries out. So it works without a connection too.
void cancelJob(Project& project, RunId run);

/// One look at the queue of a host, or of this machine if that is empty. It cancels what is to be cancelled,
/// stores states and new points of curves, and merges the runs that have ended, which it returns. Throws
/// ConnectionError.
std::vector<Run> collectJobs(Project& project, const QString& host, const std::stop_token& stop = {});

/// The hosts that have any of these runs.
[[nodiscard]] QStringList hostsOf(const std::vector<Run>& runs);

/// Grows with the number of looks, since a shared Slurm must not be asked every second for hours.
[[nodiscard]] std::chrono::seconds pauseAfterLook(int looks, bool failed);

} // namespace epilogue
