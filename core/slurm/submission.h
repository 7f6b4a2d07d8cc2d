// Sends runs to Slurm, as one job array.
#pragma once

#include "core/base/progress.h"
#include "core/runs/run_request.h"

namespace epilogue {

/// Only the user's own command or preferences fill this in, and never a project.
struct SlurmSite {
    QString host;    ///< As ssh takes it. Empty for the Slurm of this machine.
    QString program; ///< Epilogue on that machine. If empty, this very program or, on a host, the one on its
                     ///< PATH.
    QString folder = u"~/epilogue-jobs"_s; ///< The compute nodes must see it.
    QStringList options; ///< For sbatch, such as "--time=2:00:00". The dashes may be left out.
};

struct Submission {
    std::vector<Run> runs;
    QStringList notes;
};

/// Checks the site first, and records nothing if it lacks Slurm, this version of Epilogue or a file that an
/// option names, or if Slurm refuses the options. Runs that could not be handed over afterwards are left
/// interrupted.
Submission submitRuns(Project& project, const SlurmSite& site, std::vector<RunRequest> requests,
                      const std::optional<Grid>& grid, const Monitor& monitor = {});
/// The same for runs that can be resumed, wherever they ran before.
Submission resubmitRuns(Project& project, const SlurmSite& site, std::span<const RunId> runs,
                        const Monitor& monitor = {});

} // namespace epilogue
