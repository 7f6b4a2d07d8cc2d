// Stores where runs were sent, so that any later program can ask Slurm about them. It stores no way to log
// in.
#pragma once

#include "core/project/project.h"
#include "core/project/run.h"

#include <map>

namespace epilogue {

/// "Slurm" for this machine's, and else the host.
[[nodiscard]] QString placeName(const QString& host);

/// From here on the queued run no longer belongs to this process, and outlives it.
void handToSlurm(Project& project, RunId run, const SlurmJob& job);
void saveSlurmJob(Project& project, RunId run, const SlurmJob& job);
[[nodiscard]] std::map<RunId, SlurmJob> listSlurmJobs(Project& project);

} // namespace epilogue
