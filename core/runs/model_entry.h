// How a model joins the catalogue: its options as a struct, and the functions that prepare and load it.
#pragma once

#include "core/pretrained/downloads.h"
#include "core/runs/model.h"
#include "core/runs/protocol.h"

namespace epilogue {

/// What one choice of options makes of a model.
struct ModelTraits {
    QString label;   ///< A default name for a run.
    QString variant; ///< Tells apart the published systems that one model can stand for.
    bool readsPlot = true;
    bool attends = false;
    bool hasFeatures = false;
    bool pretrainedElsewhere = false; ///< Has learned from other text, though it downloads nothing.
    bool hasGradients = false;
    bool large =
        false; ///< Scores so slowly on a CPU that what is not asked for is done on a sample, or not at all.
};

/// The model and options that stand to a run as the same thing without the plot.
struct EndingOnlyTwin {
    QString model;
    Settings changes; ///< Of the run's other options, the twin takes those that it has.
};

/// One of the runs that together show whether a model needs the plot.
struct PlotCondition {
    QString key;
    QString name;
    Settings changes;
};

/// What a run sends to a server.
struct Outbound {
    QString address;
    qint64 requests = 0; ///< At most.
};

struct RunVerdict {
    RunStatus status = RunStatus::Finished;
    QString message;
};

enum class CorpusUse : std::uint8_t { None, Optional, Required };

template <class Options>
struct ModelDefinition {
    QString name;
    QString description;
    QString citation;
    RunKind kind = RunKind::Trained;
    CorpusUse corpus = CorpusUse::None;
    bool usesEngine = true; ///< Without the engine, the device and the precision mean nothing.

    std::function<ModelTraits(const Options&, const RunSpec&)> traits;
    std::function<EndingOnlyTwin(const Options&)> twin;
    std::function<std::optional<DownloadNeed>(const Options&)> needs;
    std::function<std::optional<DownloadNeed>(const Options&)> alsoNeeds; ///< A second download.
    /// The first has the plot, the second has none, and the third has another story's.
    std::function<std::vector<PlotCondition>(const Options&)> conditions;
    /// What the model would be given for an item. Throws if the options are unusable.
    std::function<QString(const Options&, const Item&)> preview;
    std::function<std::optional<Outbound>(const Options&, std::span<const Item>)> outbound;
    /// Called when a user queues a run of it. Throws if the options are unusable.
    std::function<void(const Options&, Project&)> admit;
    /// For a trained model, and for a fixed one that has something to compute first.
    std::function<PreparedModel(const Options&, const RunData&, const Monitor&)> prepare;
    /// Given a fold's snapshot together with the shared artifacts. Imported predictions and an atlas have
    /// none.
    std::function<std::unique_ptr<Scorer>(const Options&, const Artifacts&, ml::Device)> load;

    /// An imported or clustering run carries itself out. The first throws if its options do not suit its
    /// data.
    std::function<void(const Options&, Project&, const RunSpec&)> requireSuitable;
    std::function<RunVerdict(const Options&, Project&, const Run&, const Monitor&)> execute;
};

/// A model as the catalogue holds it, taking its options as they are stored.
struct ModelEntry : ModelDefinition<QJsonObject> {
    std::vector<OptionSpec> options;
    Protocol (*protocol)(const QJsonObject& stored) = nullptr;

    [[nodiscard]] bool takesCorpus() const { return corpus != CorpusUse::None; }
};

template <class Options, class Result, class... Rest>
[[nodiscard]] std::function<Result(const QJsonObject&, Rest...)>
takingStoredOptions(const std::function<Result(const Options&, Rest...)>& function) {
    if (!function) {
        return nullptr;
    }
    return [function](const QJsonObject& stored, Rest... rest) {
        return function(decodeOptions<Options>(stored), rest...);
    };
}

/// `Options` is a struct as OptionBinder describes it. A member `protocol` says how the model is trained.
template <class Options>
[[nodiscard]] ModelEntry entryFor(const ModelDefinition<Options>& model) {
    return {{.name = model.name,
             .description = model.description,
             .citation = model.citation,
             .kind = model.kind,
             .corpus = model.corpus,
             .usesEngine = model.usesEngine,
             .traits = takingStoredOptions(model.traits),
             .twin = takingStoredOptions(model.twin),
             .needs = takingStoredOptions(model.needs),
             .alsoNeeds = takingStoredOptions(model.alsoNeeds),
             .conditions = takingStoredOptions(model.conditions),
             .preview = takingStoredOptions(model.preview),
             .outbound = takingStoredOptions(model.outbound),
             .admit = takingStoredOptions(model.admit),
             .prepare = takingStoredOptions(model.prepare),
             .load = takingStoredOptions(model.load),
             .requireSuitable = takingStoredOptions(model.requireSuitable),
             .execute = takingStoredOptions(model.execute)},
            specsOf<Options>(),
            []([[maybe_unused]] const QJsonObject& stored) {
                if constexpr (requires { &Options::protocol; }) {
                    return decodeOptions<Options>(stored).protocol;
                } else {
                    return Protocol();
                }
            }};
}

} // namespace epilogue
