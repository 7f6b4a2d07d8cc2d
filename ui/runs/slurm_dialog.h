// Asks which Slurm is to get some runs. The answers are remembered for each host, outside the project.
#pragma once

#include "core/slurm/submission.h"

class QWidget;

namespace epilogue {

struct SlurmQuestion {
    int runs = 1;
    std::optional<QString> host; ///< The last one used, if absent.
    std::function<void(const SlurmSite&)> send;
    std::function<void()> runHere; ///< Offered beside it, if given.
    QString problem;               ///< Why the last attempt failed, if there was one.
};

void askForSlurmSite(QWidget* parent, const SlurmQuestion& question);

} // namespace epilogue
