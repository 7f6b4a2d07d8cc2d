#include "core/runs/twins.h"

#include "core/runs/catalogue.h"

namespace epilogue {
namespace {

/// With a default for each option that a run was stored without. Nothing for a model that this version lacks.
std::optional<RunSpec> completedAs(const QString& model, RunSpec spec, const Settings& changes = {}) {
    const ModelEntry* entry = findModel(model);
    if (entry == nullptr) {
        return std::nullopt;
    }
    const QJsonObject own = std::exchange(spec.options, {});
    for (const OptionSpec& option : entry->options) {
        const QJsonValue kept = own.contains(option.key) ? own[option.key] : option.fallback;
        spec.options[option.key] = changes.contains(option.key) ? option.parse(changes[option.key]) : kept;
    }
    spec.model = model;
    return spec;
}

std::optional<RunSpec> twinSpecOf(const RunSpec& spec) {
    const ModelEntry* entry = findModel(spec.model);
    if (entry == nullptr || !entry->twin || !traitsOf(spec).readsPlot) {
        return std::nullopt;
    }
    const auto [model, changes] = entry->twin(spec.options);
    return completedAs(model, spec, changes);
}

const Run* finishedAs(const std::optional<RunSpec>& wanted, std::span<const Run> runs) {
    const Run* found = nullptr;
    for (const Run& other : runs) {
        std::optional<RunSpec> spec = wanted && other.status == RunStatus::Finished
                                          ? completedAs(other.spec.model, other.spec)
                                          : std::nullopt;
        if (!wanted || !spec) {
            continue;
        }
        spec->test = wanted->test; // Either may have scored more datasets since.
        if (sameSetUp(*wanted, *spec) && (found == nullptr || other.spec.seed == wanted->seed)) {
            found = &other;
        }
    }
    return found;
}

} // namespace

std::optional<RunRequest> twinOf(const RunRequest& request) {
    const std::optional<RunSpec> spec = twinSpecOf(specOf(request));
    if (!spec) {
        return std::nullopt;
    }
    RunRequest twin = request;
    twin.model = spec->model;
    twin.settings = settingsOf(spec->options);
    twin.name = request.name.trimmed().isEmpty() ? QString() : Tr::tr("%1, ending only").arg(request.name);
    return twin;
}

const Run* twinAmong(std::span<const Run> runs, const Run& run) {
    return finishedAs(twinSpecOf(run.spec), runs);
}

const Run* variantAmong(std::span<const Run> runs, const Run& run, const Settings& changes) {
    return finishedAs(completedAs(run.spec.model, run.spec, changes), runs);
}

} // namespace epilogue
