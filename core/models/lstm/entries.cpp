#include "core/models/lstm/entries.h"

#include "core/models/lstm/lstm_adapter.h"
#include "core/runs/protocol.h"

namespace epilogue {
namespace {

/// Labelled as in the paper's tables.
ModelTraits traitsFor(const ml::LstmArchitecture& architecture) {
    if (!architecture.readsPlot()) {
        return {.label = Tr::tr("Ending only"), .readsPlot = false};
    }
    QStringList parts{architecture.hierarchical() ? u"HIER"_s : u"FLAT"_s,
                      architecture.representation == ml::Representation::Story ? u"ENCSTORY"_s
                                                                               : u"ENCPLOTEND"_s};
    if (architecture.attention) {
        parts.append(u"ATT"_s);
    }
    if (architecture.interacts()) {
        parts.append(u"COS"_s);
    }
    return {.label = parts.join(" + "_L1),
            .variant = parts.join(" + "_L1),
            .attends = architecture.attention,
            .hasGradients = true};
}

template <class Options>
ModelEntry lstmEntry(const QString& name, const QString& description,
                     const std::function<EndingOnlyTwin(const Options&)>& twin = {}) {
    return entryFor<Options>(
        {.name = name,
         .description = description,
         .citation = u"Cai, Tu and Gimpel (2017). Pay Attention to the Ending: Strong Neural Baselines for "
                     "the ROC Story Cloze Task. ACL."_s,
         .traits = [](const Options& options, const RunSpec&) { return traitsFor(options.architecture); },
         .twin = twin,
         .needs = &LstmOptions::neededVectors,
         .prepare = prepareLstm,
         .load = loadLstm});
}

} // namespace

ModelEntry attentionLstmEntry() {
    return lstmEntry<StoryLstmOptions>(
        u"attention-lstm"_s, Tr::tr("Reads the plot with BiLSTMs, attending to it from each ending."),
        [](const StoryLstmOptions&) { return EndingOnlyTwin{.model = u"ending-lstm"_s}; });
}

ModelEntry endingLstmEntry() {
    return lstmEntry<LstmOptions>(u"ending-lstm"_s,
                                  Tr::tr("Reads only the endings. What it gets right needs no story."));
}

} // namespace epilogue
