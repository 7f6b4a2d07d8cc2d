#include "core/models/language/entry.h"

#include "core/models/language/endpoint_client.h"
#include "core/models/language/language_scorer.h"
#include "core/runs/conditions.h"

namespace epilogue {
namespace {

bool asksLetters(const LanguageOptions& options) {
    return options.way == LanguageOptions::Way::Letter;
}

ModelTraits languageTraits(const LanguageOptions& options, const RunSpec& /*spec*/) {
    const QString served =
        options.servedModel.isEmpty() ? QUrl(options.endpoint).authority() : options.servedModel;
    QStringList label{options.endpoint.isEmpty() ? shortSourceName(options.checkpoint) : served};
    if (!options.readsPlot) {
        label += asksLetters(options) ? Tr::tr("options only") : Tr::tr("ending only");
    } else if (asksLetters(options)) {
        label += Tr::tr("by letter");
    }
    if (options.swapsPlot) {
        label += Tr::tr("another plot");
    }
    return {.label = label.join(", "_L1),
            .variant = options.swapsPlot ? QString(otherPlotVariant) : QString(),
            .readsPlot = options.readsPlot,
            .pretrainedElsewhere = true,
            .large = true};
}

/// A run that asks for letters has only the options where it has no plot, so its last two conditions are one.
std::vector<PlotCondition> languageConditions(const LanguageOptions& options) {
    const auto changes = [](bool plot, bool swap) {
        return Settings{{u"plot"_s, settingText(plot)}, {u"swap"_s, settingText(swap)}};
    };
    std::vector<PlotCondition> conditions{
        {.key = u"plot"_s, .name = Tr::tr("With the plot"), .changes = changes(true, false)},
        {.key = u"no_plot"_s, .name = Tr::tr("Without the plot"), .changes = changes(false, false)},
        {.key = u"other_plot"_s, .name = Tr::tr("Another story’s plot"), .changes = changes(true, true)}};
    if (!asksLetters(options)) {
        conditions.push_back({.key = u"options_only"_s,
                              .name = Tr::tr("Only the list of options"),
                              .changes = changes(false, false)});
        conditions.back().changes.insert(u"ask"_s, u"letter"_s);
    }
    return conditions;
}

QString languagePreview(const LanguageOptions& options, const Item& original) {
    options.requireUsable();
    Item item = original;
    if (options.swapsPlot) { // The other plot is drawn only when the run starts.
        item.plot = {Tr::tr("[another item’s plot]")};
    }
    const TextQuestion question = options.likelihoodQuestion(item, true);
    const QString likelihood =
        question.context + question.gap() + u'⟦' + question.continuations.value(0) + u'⟧';
    const QString letter = options.letterQuestion(item, 0).context;
    if (options.way == LanguageOptions::Way::Automatic && !options.endpoint.isEmpty()) {
        return Tr::tr("%1\n\nOr, if the server gives no likelihoods:\n\n%2").arg(likelihood, letter);
    }
    return asksLetters(options) ? letter : likelihood;
}

std::optional<Outbound> languageOutbound(const LanguageOptions& options, std::span<const Item> items) {
    if (options.endpoint.isEmpty()) {
        return std::nullopt;
    }
    const int forContext = asksLetters(options) ? 0 : 1;
    const int passes = !asksLetters(options) && options.score == LanguageOptions::Score::Gain ? 2 : 1;
    Outbound outbound{.address = checkedEndpoint(options.endpoint), .requests = forContext};
    std::ranges::for_each(
        items, [&](const Item& item) { outbound.requests += passes * (item.endings.size() + forContext); });
    return outbound;
}

std::optional<DownloadNeed> languageNeed(const LanguageOptions& options) {
    if (!options.endpoint.isEmpty()) {
        return std::nullopt;
    }
    const auto kind = options.protocol.precision == "fp32"_L1 ? Pretrained::Kind::LanguageModelInFp32
                                                              : Pretrained::Kind::LanguageModel;
    return DownloadNeed{.option = LanguageOptions::checkpointKey,
                        .pretrained = {.kind = kind, .source = options.checkpoint}};
}

void admitLanguageModel(const LanguageOptions& options, Project& project) {
    options.requireUsable();
    if (!options.endpoint.isEmpty()) {
        allowEndpoint(project, options.endpoint);
    }
}

} // namespace

ModelEntry languageModelEntry() {
    return entryFor<LanguageOptions>(
        {.name = u"language-model"_s,
         .description =
             Tr::tr("Asks a language model, in the engine or on a server. It learns nothing from the data."),
         .citation = u"Scored as by lm-evaluation-harness: Gao et al. (2023)."_s,
         .kind = RunKind::Fixed,
         .traits = languageTraits,
         .twin =
             [](const LanguageOptions& options) {
                 return EndingOnlyTwin{.model = u"language-model"_s,
                                       .changes = languageConditions(options).at(1).changes};
             },
         .needs = languageNeed,
         .conditions = languageConditions,
         .preview = languagePreview,
         .outbound = languageOutbound,
         .admit = admitLanguageModel,
         .prepare = prepareLanguageModel,
         .load = loadLanguageModel});
}

} // namespace epilogue
