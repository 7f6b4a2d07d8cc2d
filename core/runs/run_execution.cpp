#include "core/runs/run_execution.h"

#include "core/hub/repository.h"
#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/project/run_owners.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/conditions.h"
#include "core/runs/controls.h"
#include "core/runs/cross_validation.h"
#include "core/runs/fixed_run.h"
#include "core/runs/protocol.h"
#include "core/runs/run_request.h"

#include <algorithm>

namespace epilogue {
namespace {

/// Downloads what the run needs, and records in its options exactly what it got.
void fetchPretrained(Project& project, RunId id, const DownloadNeed& need, const Monitor& monitor) {
    const Run run = runWithId(project, id);
    RunSpec spec = run.spec;
    // A sweep lists the run under the value that was asked for, so no other may stand in for it.
    const bool swept = run.sweep && std::ranges::count(sweepWithId(project, *run.sweep).grid, need.option,
                                                       &SweptOption::key) > 0;
    // Only what cannot be had at all is done without. A passing failure fails the run, which can be resumed.
    QString obstacle;
    try {
        std::ignore =
            need.fallback.isEmpty() || swept ? Download() : downloadFor(need.pretrained, monitor.stop);
    } catch (const hub::Unavailable& error) {
        if (error.reason == hub::Unavailable::Reason::Passing) {
            throw;
        }
        obstacle = messageOf(error);
        addRunNote(project, id, Tr::tr("This run has %1=%2. %3").arg(need.option, need.fallback, obstacle));
    }
    spec.options[need.option] = obstacle.isEmpty() ? fetch(need.pretrained, monitor) : need.fallback;
    setRunOptions(project, id, spec.options);
}

/// The controls come after all of a run's results, so a stop or a failure in them leaves it finished, and
/// unchecked.
RunVerdict withControls(const std::function<RunVerdict(Project&, const Run&, const Monitor&)>& execute,
                        Project& project, const Run& run, const Monitor& monitor) {
    // A model with conditions is checked by those, where the user has asked for their cost.
    if (modelNamed(run.spec.model).conditions) {
        Run ended = run;
        const RunVerdict verdict = execute(project, run, monitor);
        ended.status = verdict.status;
        notePlotUseOfConditions(project, ended);
        return verdict;
    }
    if (!traitsOf(run.spec).readsPlot) {
        return execute(project, run, monitor);
    }
    const double before = run.kind == RunKind::Trained ? 0.9 : 0.6;
    const RunVerdict verdict = execute(project, run, monitor.part(0, before));
    try {
        if (verdict.status == RunStatus::Finished) {
            ml::returnFreedMemory();
            checkPlotUse(project, run.id, monitor.part(before, 1, Tr::tr("Trying other stories’ plots")));
        }
    } catch (const Stopped&) {
        addRunNote(
            project, run.id,
            Tr::tr("It was stopped while its use of the plot was being checked. Its results are whole."));
    } catch (const std::exception& error) {
        addRunNote(project, run.id,
                   Tr::tr("Its results are whole, but its use of the plot could not be checked. %1")
                       .arg(describeFailure(error, computeOf(run.spec).device)));
    }
    return verdict;
}

RunVerdict executeByKind(Project& project, const Run& run, const Monitor& monitor) {
    switch (run.kind) {
    case RunKind::Trained:
        return withControls(executeTrainedRun, project, run, monitor);
    case RunKind::Fixed:
        return withControls(executeFixedRun, project, run, monitor);
    case RunKind::Imported:
    case RunKind::Clustering:
        break;
    }
    return modelNamed(run.spec.model).execute(run.spec.options, project, run, monitor);
}

} // namespace

Run executeRun(Project& project, RunId id, const Monitor& monitor) {
    // Hours of training must not fail because another program holds the file for a while.
    const auto patient = project.waitWith({.stop = monitor.stop, .limit = std::nullopt});
    RunVerdict verdict;
    ml::Device device;
    try {
        throwIfStopped(monitor.stop);
        if (Run unplaced = runWithId(project, id); unplaced.engine.isEmpty()) {
            placeHere(project, unplaced);
            savePlacement(project, unplaced);
        }
        device = computeOf(runWithId(project, id).spec).device;
        // A run that started on a GPU must resume on one, because its saved random state is the GPU's.
        if (const auto wanted = gpuOf(runWithId(project, id).spec.device); wanted != device.gpu) {
            throw Error(
                Tr::tr("This run belongs on %1, which this machine lacks. Resume it there, or duplicate it.")
                    .arg(deviceLabel(wanted)));
        }
        setRunStatus(project, id, RunStatus::Running);
        for (const DownloadNeed& need : allNeedsOf(runWithId(project, id).spec)) {
            fetchPretrained(project, id, need, monitor);
        }
        const ml::DeviceScope scope(device);
        const Run run = runWithId(project, id);
        ml::useThreads(protocolOf(run.spec).threadCount());
        verdict = executeByKind(project, run, monitor);
    } catch (const Stopped&) {
        verdict.status = RunStatus::Stopped;
    } catch (const std::exception& error) {
        verdict = {.status = RunStatus::Failed, .message = describeFailure(error, device)};
    }
    endRun(project, id, verdict.status, verdict.message);
    return runWithId(project, id);
}

} // namespace epilogue
