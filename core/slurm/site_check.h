// Finds out, before anything is sent, whether a site can carry out some runs.
#pragma once

#include "core/slurm/submission.h"

namespace epilogue {

struct CheckedSite {
    QString program; ///< Absolute paths on that machine.
    QString folder;
    QString sbatchWords; ///< The user's options, quoted for a script.
};

/// Throws, saying what is missing or different there, and what to do about it.
[[nodiscard]] CheckedSite checkSite(const SlurmSite& site, std::span<const RunSpec> specs,
                                    const Monitor& monitor = {});

} // namespace epilogue
