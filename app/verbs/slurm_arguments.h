// What the verbs that can send runs to Slurm share: --on and its companions, and waiting for the jobs.
#pragma once

#include "app/verbs/verb.h"
#include "core/slurm/submission.h"

namespace epilogue {

class SlurmArguments {
public:
    void declare(Arguments& arguments);

    /// Nothing for --on local. Throws OptionError if Slurm's arguments came without --on.
    [[nodiscard]] std::optional<SlurmSite> site() const;
    /// Shows the notes and, unless --detach was given, waits. Returns the runs as they then are.
    std::vector<Run> follow(Project& project, const Submission& submission) const;

private:
    QString m_on = u"local"_s;
    SlurmSite m_site;
    bool m_detaches = false;
};

/// One look at each queue that has any of the runs, or as many looks as it takes them to end. Reports each
/// failed run. Ctrl+C ends the waiting, and leaves the jobs alone.
void collectRuns(Project& project, const std::vector<Run>& runs, bool untilEnded);

} // namespace epilogue
