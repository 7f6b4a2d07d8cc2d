#include "core/runs/run_request.h"

#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/project/datasets.h"
#include "core/project/run_distinctions.h"
#include "core/project/runs.h"
#include "core/runs/catalogue.h"
#include "core/runs/leakage.h"
#include "core/runs/preparation.h"
#include "core/runs/protocol.h"
#include "core/stats/wording.h"

namespace epilogue {
namespace {

void requireTrainable(const Dataset& train, int folds) {
    if (train.isCorpus()) {
        throw Error(Tr::tr("“%1” is a corpus of whole stories. Training needs items with two or more endings "
                           "and their answers.")
                        .arg(train.name));
    }
    if (train.labelled == 0) {
        throw Error(
            Tr::tr("“%1” has no answers. Choose a dataset that has, and give this one as the test set.")
                .arg(train.name));
    }
    if (train.labelled < folds) {
        throw Error(Tr::tr("“%1” has %n item(s) with an answer. Training in %2 folds needs at least %2.",
                           nullptr, train.labelled)
                        .arg(train.name, QString::number(folds)));
    }
}

void requireSuitableDataset(Project& project, const ModelEntry& model, const RunSpec& spec) {
    switch (model.kind) {
    case RunKind::Trained:
        requireTrainable(datasetWithId(project, spec.train), protocolOf(spec).folds);
        break;
    case RunKind::Fixed:
        requireEndingsToChoose(datasetWithId(project, spec.train));
        break;
    case RunKind::Imported:
    case RunKind::Clustering:
        model.requireSuitable(spec.options, project, spec);
        break;
    }
}

QStringList notesOnData(Project& project, const RunSpec& spec) {
    const Dataset train = datasetWithId(project, spec.train);
    const ModelEntry& model = modelNamed(spec.model);
    const bool crossValidated = model.kind == RunKind::Trained;
    QStringList notes;
    if (model.kind == RunKind::Fixed && train.labelled == 0) {
        notes += Tr::tr("“%1” has no answers, so it gets predictions but no accuracy.").arg(train.name);
    }
    if (crossValidated && train.labelled < train.items) {
        notes += Tr::tr("%n item(s) without an answer were left out of training.", nullptr,
                        train.items - train.labelled);
    }
    if (spec.test == spec.train && crossValidated) {
        notes += Tr::tr("The test set is the training set, so only held-out accuracy is reported.");
    } else if (spec.test && spec.test != spec.train && model.load) {
        const Dataset test = datasetWithId(project, *spec.test);
        requireEndingsToChoose(test);
        if (!trainingCounterparts(project, spec, test.id).empty()) {
            notes += Tr::tr("“%1” is a version of the training set, so each item is scored by the fold that "
                            "held it out. That figure is optimistic, and no test.")
                         .arg(test.name);
        }
        if (test.labelled == 0) {
            notes += Tr::tr("“%1” has no answers, so it gets predictions but no accuracy.").arg(test.name);
        }
    }
    if (spec.corpus) {
        requireCorpus(datasetWithId(project, *spec.corpus));
    } else if (model.corpus == CorpusUse::Required) {
        throw Error(Tr::tr("%1 learns from a corpus of whole stories, such as ROCStories. Choose one.")
                        .arg(model.name));
    }
    if (const QString leak = describeLeak(project, spec); !leak.isEmpty()) {
        notes += leak + u' ' +
                 (spec.leavesOutSeen ? Tr::tr("They are left out of the test.")
                                     : Tr::tr("They inflate the test accuracy, unless they are left out."));
    }
    return notes;
}

} // namespace

RunSpec specOf(const RunRequest& request) {
    const ModelEntry& model = modelNamed(request.model);
    requireDeviceName(request.device);
    return {.model = model.name,
            .options = resolveOptions(model.options, request.settings),
            .seed = request.seed,
            .device = model.usesEngine ? request.device : u"cpu"_s,
            .train = request.train,
            .test = request.test,
            .corpus = model.takesCorpus() ? request.corpus : std::nullopt,
            .leavesOutSeen = request.leavesOutSeen};
}

void placeHere(Project& project, Run& run, int runsAtOnce) {
    run.engine = "LibTorch "_L1 + QString::fromStdString(ml::engineVersion());
    // The count is part of the result, so the run keeps the number and not the word "automatic".
    if (run.spec.options.value(threadsKey) == 0) {
        run.spec.options[threadsKey] = automaticThreads(runsAtOnce);
    }
    if (modelNamed(run.spec.model).usesEngine) {
        run.notes += place(run.spec, MachineAbilities::here(), listRuns(project));
    }
}

Run queueRun(Project& project, const RunRequest& request, std::optional<SweepId> sweep) {
    const ModelEntry& model = modelNamed(request.model);
    Run run{.kind = model.kind, .name = request.name, .sweep = sweep, .spec = specOf(request)};
    run.requested = {.options = run.spec.options, .device = request.device};
    if (run.name.trimmed().isEmpty()) {
        run.name = traitsOf(run.spec).label;
    }
    requireSuitableDataset(project, model, run.spec);
    if (model.admit) {
        model.admit(run.spec.options, project);
    }
    run.notes = notesOnData(project, run.spec);
    if (!request.forSlurm) {
        placeHere(project, run, request.runsAtOnce);
    }
    if (request.corpus && !model.takesCorpus()) {
        run.notes += Tr::tr("%1 does not use a corpus.").arg(model.name);
    }
    return runWithId(project, addRun(project, run));
}

std::vector<Run> queueRuns(Project& project, std::span<const RunRequest> requests,
                           const std::optional<Grid>& grid) {
    std::vector<Run> runs;
    project.atomically([&] {
        const std::optional<SweepId> sweep = grid ? std::optional(addSweep(project, *grid)) : std::nullopt;
        for (const RunRequest& request : requests) {
            runs.push_back(queueRun(project, request, sweep));
        }
        addDistinctions(project, runs); // The first could not yet be compared with the last.
    });
    return runs;
}

QString outboundNotice(Project& project, std::span<const RunRequest> requests) {
    Outbound all;
    for (const RunRequest& request : requests) {
        const RunSpec spec = specOf(request);
        const ModelEntry& model = modelNamed(spec.model);
        if (const auto own = model.outbound ? model.outbound(spec.options, RunItems(project, spec).scored)
                                            : std::nullopt) {
            all = {.address = own->address, .requests = all.requests + own->requests};
        }
    }
    return all.address.isEmpty() ? QString()
                                 : Tr::tr("The items will be sent to %1, in up to %2 requests. If that is "
                                          "another computer, they leave this one.")
                                       .arg(all.address, countText(all.requests));
}

RunRequest requestOf(const Run& run) {
    const RunSpec& spec = run.spec;
    return {.name = run.name == traitsOf(spec).label ? QString() : run.name,
            .model = spec.model,
            .settings = settingsOf(run.requested.options),
            .seed = spec.seed,
            .device = run.requested.device,
            .train = spec.train,
            .test = spec.test,
            .corpus = spec.corpus,
            .leavesOutSeen = spec.leavesOutSeen};
}

} // namespace epilogue
