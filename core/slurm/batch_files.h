// The files in a job array's folder, which both sides know by these names.
#pragma once

#include "core/base/error.h"
#include "core/project/run.h"

#include <QUuid>

namespace epilogue::batch {

/// The runs of all tasks and their datasets. A task's index is its run's id there.
inline constexpr QLatin1StringView runsFile("runs.epilogue");
inline constexpr QLatin1StringView scriptFile("job.sh");

/// What follows a task's index in the names of its own files.
inline constexpr QLatin1StringView projectSuffix(".epilogue");
inline constexpr QLatin1StringView curvesSuffix(".curves");
inline constexpr QLatin1StringView outputSuffix(".out");
inline constexpr QLatin1StringView
    progressedSuffix(".progressed"); ///< It was stopped, and had saved something new.
inline constexpr QLatin1StringView
    lateSuffix(".late"); ///< Its time ran out, and it did not return to the queue.

[[nodiscard]] inline QString fileOf(int task, QLatin1StringView suffix) {
    return QString::number(task) + suffix;
}

/// The name of both the job array and its folder. A project may come from anyone, so what it says is checked.
[[nodiscard]] inline QString nameOf(const SlurmJob& job) {
    const QUuid id(job.batch);
    if (id.isNull()) {
        throw Error(Tr::tr("The project’s record of a Slurm job is damaged."));
    }
    return "epilogue-"_L1 + id.toString(QUuid::WithoutBraces);
}

[[nodiscard]] inline QString folderOf(const SlurmJob& job) {
    return job.folder + u'/' + nameOf(job);
}

} // namespace epilogue::batch
