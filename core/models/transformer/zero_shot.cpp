// The `zero-shot` model: the ending that GPT-2 finds likeliest.
#include "core/data/item_form.h"
#include "core/models/transformer/checkpoint_scorer.h"
#include "core/models/transformer/entries.h"
#include "core/runs/protocol.h"

namespace epilogue {
namespace {

enum class Criterion : std::uint8_t { Mean, Sum, Gain };

struct ZeroShotOptions {
    CheckpointOptions checkpoint{.source = u"openai-community/gpt2"_s};
    bool readsPlot = true;
    Criterion criterion = Criterion::Mean;
    Protocol protocol;

    void describe(OptionBinder& bind) {
        checkpoint.describeSource(bind, {u"distilbert/distilgpt2"_s});
        bind(readsPlot, {.key = u"plot"_s,
                         .label = Tr::tr("Reads the plot"),
                         .help = Tr::tr("Without the plot, each ending is scored as the start of a text.")});
        bind(criterion,
             {.key = u"score"_s,
              .label = Tr::tr("Score"),
              .help = Tr::tr(
                  "The ending’s log-likelihood per token, its sum, or what the sum gains from the plot.")},
             {{Criterion::Mean, {u"mean"_s, Tr::tr("Per token")}},
              {Criterion::Sum, {u"sum"_s, Tr::tr("Sum")}},
              {Criterion::Gain, {u"gain"_s, Tr::tr("Gain from the plot")}}});
        protocol.describeThreads(bind);
        checkpoint.describeMaxTokens(bind);
    }
};

class LikelihoodScorer : public CheckpointScorer {
public:
    LikelihoodScorer(const std::shared_ptr<const Checkpoint>& opened, const ZeroShotOptions& options,
                     ml::Device device)
        : CheckpointScorer(opened, options.checkpoint, options.readsPlot), m_criterion(options.criterion),
          m_model(opened->build([&] {
              return std::make_unique<ml::LanguageModel>(opened->shape, opened->weights.source(),
                                                         ml::Compute{.device = device});
          })) {}

    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        const std::vector<ml::Continuations> stories = encode(items, readsPlot());
        std::vector<float> scores = m_model->logLikelihoods(stories);
        if (m_criterion == Criterion::Gain) {
            std::ranges::transform(scores, m_model->logLikelihoods(encode(items, false)), scores.begin(),
                                   std::minus());
        }
        auto score = scores.begin();
        for (const ml::Continuations& story : stories) {
            for (const ml::WordIds& ending : story.endings) {
                *score++ /=
                    m_criterion == Criterion::Mean ? std::max(static_cast<float>(ending.size()), 1.0F) : 1;
            }
        }
        return readingsOf(items, scores);
    }

private:
    [[nodiscard]] std::vector<ml::Continuations> encode(std::span<const Item> items, bool withPlots) const {
        std::vector<ml::Continuations> stories;
        for (const Item& item : items) {
            // What follows an ending within its plot is scored with it, since that is where the two differ in
            // likelihood.
            const auto [before, after] = readsPlot() ? surroundingsOf(item) : Surroundings();
            QStringList continuations = item.endings;
            std::ranges::for_each(continuations, [&](QString& ending) { ending += after; });
            stories.push_back(
                checkpoint().text.continuations(withPlots ? before : QString(), continuations, maxTokens()));
        }
        return stories;
    }

    [[nodiscard]] ml::Array attention(const ml::TokenSequence& text) const override {
        return m_model->attention(text);
    }

    Criterion m_criterion;
    std::unique_ptr<ml::LanguageModel> m_model;
};

PreparedModel prepareZeroShot(const ZeroShotOptions& options, const RunData& data, const Monitor& monitor) {
    monitor.report(0, Tr::tr("Opening the checkpoint"));
    const auto checkpoint = std::make_shared<const Checkpoint>(options.checkpoint.source);
    if (!checkpoint->shape.causal()) {
        throw Error(Tr::tr("%1 does not predict the next word. Zero-shot choice needs a gpt2 model.")
                        .arg(checkpoint->name));
    }
    if (options.criterion == Criterion::Gain && !options.readsPlot) {
        throw Error(Tr::tr("score=gain measures what the plot adds, so it needs plot=true."));
    }
    return {.shared = fingerprintOf(*checkpoint),
            .notes = notesOnLength(*checkpoint, options.checkpoint, data.scored, options.readsPlot)};
}

} // namespace

ModelEntry zeroShotEntry() {
    return entryFor<ZeroShotOptions>(
        {.name = u"zero-shot"_s,
         .description =
             Tr::tr("Takes the ending that GPT-2 finds likeliest. It learns nothing from the data."),
         .citation = u"Radford et al. (2019). Language Models are Unsupervised Multitask Learners."_s,
         .kind = RunKind::Fixed,
         .traits =
             [](const ZeroShotOptions& options, const RunSpec&) {
                 const QString label =
                     options.readsPlot ? Tr::tr("%1, zero-shot") : Tr::tr("%1, zero-shot, ending only");
                 return ModelTraits{.label = label.arg(shortSourceName(options.checkpoint.source)),
                                    .readsPlot = options.readsPlot,
                                    .attends = options.readsPlot,
                                    .large = true};
             },
         .twin =
             [](const ZeroShotOptions& options) {
                 EndingOnlyTwin twin{.model = u"zero-shot"_s, .changes = {{u"plot"_s, u"false"_s}}};
                 if (options.criterion == Criterion::Gain) { // Without a plot there is nothing to gain.
                     twin.changes.insert(u"score"_s, u"sum"_s);
                 }
                 return twin;
             },
         .needs = [](const ZeroShotOptions& options) { return options.checkpoint.need(); },
         .prepare = prepareZeroShot,
         .load =
             [](const ZeroShotOptions& options, const Artifacts& artifacts, ml::Device device) {
                 return std::make_unique<LikelihoodScorer>(openCheckpoint(options.checkpoint, artifacts),
                                                           options, device);
             }});
}

} // namespace epilogue
