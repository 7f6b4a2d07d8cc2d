// What the verbs that carry out a run share: their arguments, the run itself and its JSON.
#pragma once

#include "app/verbs/slurm_arguments.h"
#include "app/verbs/verb.h"
#include "core/project/overview.h"
#include "core/runs/run_request.h"

namespace epilogue {

/// Throws unless it is a number.
[[nodiscard]] RunId runIdIn(const QString& text);
/// Nothing for an empty name. Throws if there is no such dataset.
[[nodiscard]] std::optional<DatasetId> datasetIfNamed(Project& project, const QString& name);
[[nodiscard]] Settings settingsFrom(const QStringList& assignments);

/// Shows its notes, its progress and any failure. Returns it as it ended.
Run carryOut(Project& project, const Run& queued);
/// A run that is still at Slurm was detached on purpose.
[[nodiscard]] inline ExitCode exitCodeOf(const Run& ended) {
    return ended.status == RunStatus::Finished || ended.atSlurm() ? ExitCode::Done : ExitCode::Failed;
}

[[nodiscard]] QJsonObject runJson(const Run& run, const Overview& overview, const QString& projectPath);
void printRunSummary(Project& project, const Run& run);

class RunVerb : public ProjectVerb {
public:
    using ProjectVerb::ProjectVerb;

    ExitCode run(bool json) override;

protected:
    /// The arguments that follow a verb's own.
    void declareTestSet(Arguments& arguments);
    void declareShared(Arguments& arguments);
    /// Completes the request from the arguments.
    void readRequest(Project& project);
    virtual void print(Project& project, const Run& ended, bool json) const = 0;

    RunRequest request;
    QString trainName;
    QString testName;
    QString corpusName;
    SlurmArguments slurm; ///< Local, unless the verb declares them.

private:
    std::optional<std::uint32_t> m_seed;
    QStringList m_assignments;
};

} // namespace epilogue
