// Checks what a user asked to train, and records it as a queued run.
#pragma once

#include "core/options/options.h"
#include "core/project/project.h"
#include "core/project/run.h"
#include "core/project/sweeps.h"

#include <span>

namespace epilogue {

struct RunRequest {
    QString name; ///< If empty, the model supplies one.
    QString model;
    Settings settings;
    std::uint32_t seed = 1;
    QString device = u"auto"_s;
    DatasetId train{};
    std::optional<DatasetId> test;
    std::optional<DatasetId> corpus;
    bool leavesOutSeen = false;
    int runsAtOnce = 1; ///< How many share the cores, if the threads are automatic.
    bool forSlurm =
        false; ///< The machine that carries it out will resolve its device, threads and precision.
};

/// Throws if the model, an option or the device is unknown.
[[nodiscard]] RunSpec specOf(const RunRequest& request);

/// Throws, and records nothing, if the options or the datasets do not suit the model.
Run queueRun(Project& project, const RunRequest& request, std::optional<SweepId> sweep = std::nullopt);
/// All of them or none. With a grid, they are one sweep.
std::vector<Run> queueRuns(Project& project, std::span<const RunRequest> requests,
                           const std::optional<Grid>& grid = std::nullopt);

/// Resolves the run's device, threads and precision for this machine, and names its engine.
void placeHere(Project& project, Run& run, int runsAtOnce = 1);

/// The request that a run was made from, with "auto" still open.
[[nodiscard]] RunRequest requestOf(const Run& run);

/// Where the runs would send their items, and in how many requests. Empty if they send none.
[[nodiscard]] QString outboundNotice(Project& project, std::span<const RunRequest> requests);

} // namespace epilogue
