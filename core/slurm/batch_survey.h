// One look at a job array: what the queue says of its tasks, and what is in its folder.
#pragma once

#include "core/project/run.h"
#include "core/slurm/shell.h"

#include <QSet>

#include <map>
#include <span>

namespace epilogue {

struct QueueEntry {
    QString state; ///< Empty if the queue does not list the task, as it forgets those that have ended.
    QString number;
    QString reason;

    [[nodiscard]] bool ended() const;
};

struct BatchSurvey {
    std::map<int, QueueEntry> queue;
    QSet<QString> files;
    std::map<int, QByteArray> newCurves; ///< What follows each job's logBytes.
};

/// The jobs are of one array. Throws if Slurm does not answer, which must not pass for an empty queue.
[[nodiscard]] BatchSurvey surveyBatch(const Shell& shell, std::span<const SlurmJob> jobs);

} // namespace epilogue
