// The models `transformer` and `reader`: a checkpoint fine-tuned to choose endings.
#include "core/ml/choice_model.h"
#include "core/models/transformer/checkpoint_scorer.h"
#include "core/models/transformer/entries.h"
#include "core/runs/protocol.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView changesFile("changes.safetensors");

struct FineTuningOptions {
    enum class Input : std::uint8_t { Story, Ending };

    CheckpointOptions checkpoint{.source = u"FacebookAI/roberta-base"_s};
    QStringList otherCheckpoints{u"FacebookAI/roberta-large"_s, u"answerdotai/ModernBERT-base"_s,
                                 u"google-bert/bert-base-uncased"_s, u"distilbert/distilbert-base-uncased"_s,
                                 u"sentence-transformers/all-MiniLM-L6-v2"_s};
    Input input = Input::Story;
    bool sharesPlot = false;
    ml::FineTuning tuning;
    Protocol protocol{.epochs = tuning.epochs, .folds = 5, .maxFolds = 1};

    void describe(OptionBinder& bind) {
        checkpoint.describeSource(bind, otherCheckpoints);
        bind(
            input,
            {.key = u"input"_s,
             .label = Tr::tr("Reads"),
             .help = Tr::tr(
                 "The text that the model reads. What it gets right from the endings alone needs no story.")},
            {{Input::Story, {u"story"_s, Tr::tr("The whole story")}},
             {Input::Ending, {u"ending"_s, Tr::tr("Endings only")}}});
        protocol.describeCrossValidation(bind);
        bind(tuning.batchSize,
             advancedNumber(u"batch_size"_s, Tr::tr("Batch size"), Tr::tr("Items in each step."), 1, 10'000));
        bind(
            tuning.learningRate,
            advancedNumber(u"learning_rate"_s, Tr::tr("Learning rate"),
                           Tr::tr("AdamW’s step size at its peak. After the warm-up it falls linearly to 0."),
                           0, 1e30));
        bind(tuning.warmUp,
             advancedNumber(u"warm_up"_s, Tr::tr("Warm-up"),
                            Tr::tr("The share of all steps over which the learning rate rises."), 0, 1));
        bind(tuning.weightDecay,
             advancedNumber(u"weight_decay"_s, Tr::tr("Weight decay"),
                            Tr::tr("How strongly AdamW shrinks the weight matrices."), 0, 1000));
        bind(tuning.dropout,
             advancedNumber(u"dropout"_s, Tr::tr("Dropout"),
                            Tr::tr("The share of the hidden states’ values that is zeroed in training."), 0,
                            0.95));
        bind(sharesPlot, {.key = u"shared_plot"_s,
                          .label = Tr::tr("Reads the plot once"),
                          .help = Tr::tr("The endings see the plot, but the plot does not see them, so it is "
                                         "computed once for all of them. That is faster, and less accurate."),
                          .advanced = true});
        checkpoint.describeMaxTokens(bind);
    }

    [[nodiscard]] bool readsPlot() const { return input == Input::Story; }

    [[nodiscard]] ml::TransformerShape shapeOf(const Checkpoint& opened) const {
        ml::TransformerShape shape = opened.shape;
        shape.sharesFirstText = sharesPlot;
        return shape;
    }
};

/// The defaults were chosen on held-out folds of Story Cloze 2016 validation.
struct ReaderOptions : FineTuningOptions {
    ReaderOptions() {
        checkpoint.source = u"sentence-transformers/all-MiniLM-L6-v2"_s;
        otherCheckpoints = {u"sentence-transformers/all-MiniLM-L12-v2"_s};
        protocol.epochs = 2;
        tuning.learningRate = 1e-4;
        tuning.batchSize = 8;
        tuning.tokensAtOnce = 640;
    }
};

class ChoiceScorer : public CheckpointScorer {
public:
    ChoiceScorer(std::shared_ptr<const Checkpoint> checkpoint, const FineTuningOptions& options,
                 std::unique_ptr<ml::ChoiceModel> model)
        : CheckpointScorer(std::move(checkpoint), options.checkpoint, options.readsPlot()),
          m_model(std::move(model)) {}

    [[nodiscard]] std::vector<ml::TokenSequence> encode(const Item& item) const {
        const TextEncoder& text = checkpoint().text;
        std::vector<ml::TokenSequence> texts;
        for (const QString& ending : item.endings) {
            texts.push_back(readsPlot() ? encodeWithPlot(text, item, ending, maxTokens()).tokens
                                        : text.single(ending, maxTokens()));
        }
        return texts;
    }

    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        std::vector<ml::TokenSequence> texts;
        for (const Item& item : items) {
            std::ranges::move(encode(item), std::back_inserter(texts));
        }
        return readingsOf(items, m_model->score(texts));
    }

    [[nodiscard]] std::vector<SentenceAttention> leadShares(const Item& item,
                                                            const Monitor& monitor) const override {
        if (!readsPlot()) {
            return {};
        }
        const EncodedPair first = encodeWithPlot(checkpoint().text, item, item.endings.at(0), maxTokens());
        const EncodedPair second = encodeWithPlot(checkpoint().text, item, item.endings.at(1), maxTokens());
        const std::vector<float> shares = m_model->leadShares(first.tokens, second.tokens, gradientSteps,
                                                              [&](double done) { monitor.report(done); });
        return spreadOverWords(item.plot,
                               (first.firstPieces.size() == shares.size() ? first : second).firstPieces,
                               std::vector<double>(shares.begin(), shares.end()));
    }

    [[nodiscard]] ml::ChoiceModel& model() const { return *m_model; }

private:
    [[nodiscard]] ml::Array attention(const ml::TokenSequence& text) const override {
        return m_model->attention(text);
    }

    std::unique_ptr<ml::ChoiceModel> m_model;
};

ml::FineTuning tuningOf(const FineTuningOptions& options, std::uint64_t seed) {
    ml::FineTuning tuning = options.tuning;
    tuning.epochs = options.protocol.epochs;
    tuning.seed = seed;
    return tuning;
}

class ChoiceLearner : public Learner {
public:
    ChoiceLearner(const std::shared_ptr<const Checkpoint>& checkpoint, const FineTuningOptions& options,
                  const ml::Compute& compute, std::span<const Item> items, std::uint64_t seed)
        : m_scorer(checkpoint, options, checkpoint->build([&] {
              return std::make_unique<ml::ChoiceModel>(options.shapeOf(*checkpoint),
                                                       checkpoint->weights.source(), seed, compute);
          })),
          m_trainer(m_scorer.model(), tuningOf(options, seed)),
          m_batchSize(tuningOf(options, seed).batchSize) {
        for (const Item& item : items) {
            m_items.push_back({.endings = m_scorer.encode(item), .answer = answerOf(item)});
        }
    }

    void trainEpoch(const StepSink& sink, const std::stop_token& stop) override {
        m_trainer.trainEpoch(m_items, countingSteps(sink, m_items.size(), m_batchSize), stop);
    }

    void visitState(const ml::StateVisitor& visitor) override { m_trainer.visitState(visitor); }
    [[nodiscard]] const Scorer& scorer() const override { return m_scorer; }

    // Fine-tuning moves a weight so little that 8 bits of its change keep more than 16 of the weight would.
    [[nodiscard]] Artifacts snapshot() const override {
        return {{changesFile, toSafetensors(m_scorer.model().changes(m_scorer.checkpoint().weights.source()),
                                            Storage::MatricesAsBytes)}};
    }

private:
    ChoiceScorer m_scorer;
    ml::ChoiceTrainer m_trainer;
    int m_batchSize;
    std::vector<ml::ChoiceItem> m_items;
};

PreparedModel prepareFineTuning(const FineTuningOptions& options, const RunData& data,
                                const Monitor& monitor) {
    monitor.report(0, Tr::tr("Opening the checkpoint"));
    const auto checkpoint = std::make_shared<const Checkpoint>(options.checkpoint.source);
    return {.makeLearner =
                [=, compute = data.compute](std::span<const Item> training, std::uint64_t seed) {
                    return std::make_unique<ChoiceLearner>(checkpoint, options, compute, training, seed);
                },
            .shared = fingerprintOf(*checkpoint),
            .notes = notesOnLength(*checkpoint, options.checkpoint, data.scored, options.readsPlot())};
}

std::unique_ptr<Scorer> loadFineTuned(const FineTuningOptions& options, const Artifacts& artifacts,
                                      ml::Device device) {
    const auto checkpoint = openCheckpoint(options.checkpoint, artifacts);
    const QByteArray stored = artifacts[changesFile];
    const Safetensors changes{QByteArrayView(stored)};
    return std::make_unique<ChoiceScorer>(checkpoint, options, checkpoint->build([&] {
        return std::make_unique<ml::ChoiceModel>(options.shapeOf(*checkpoint), checkpoint->weights.source(),
                                                 changes.source(), device);
    }));
}

/// Completes a definition that has its name and texts.
template <class Options>
ModelEntry fineTunedEntry(ModelDefinition<Options> model) {
    static constexpr bool isReader = std::is_same_v<Options, ReaderOptions>;
    model.traits = [](const Options& options, const RunSpec&) {
        const QString source = shortSourceName(options.checkpoint.source);
        const QString name = isReader ? Tr::tr("Reader") : source;
        return options.readsPlot() ? ModelTraits{.label = name,
                                                 .variant = u"story"_s,
                                                 .attends = true,
                                                 .hasGradients = true,
                                                 .large = !isReader}
                                   : ModelTraits{.label = Tr::tr("%1, ending only").arg(name),
                                                 .variant = u"ending"_s,
                                                 .readsPlot = false,
                                                 .large = !isReader};
    };
    model.twin = [name = model.name](const Options&) {
        return EndingOnlyTwin{.model = name, .changes = {{u"input"_s, u"ending"_s}}};
    };
    model.needs = [](const Options& options) { return options.checkpoint.need(); };
    model.prepare = prepareFineTuning;
    model.load = loadFineTuned;
    return entryFor(model);
}

} // namespace

ModelEntry readerEntry() {
    return fineTunedEntry<ReaderOptions>(
        {.name = u"reader"_s,
         .description = Tr::tr(
             "A small pretrained transformer that reads the whole story. It trains in minutes on a laptop."),
         .citation =
             u"MiniLM: Wang et al. (2020), as trained further by Sentence Transformers: Reimers and Gurevych (2019)."_s});
}

ModelEntry transformerEntry() {
    return fineTunedEntry<FineTuningOptions>(
        {.name = u"transformer"_s,
         .description =
             Tr::tr("Fine-tunes a pretrained transformer, on the whole story or the endings only."),
         .citation =
             u"BERT: Devlin et al. (2019). RoBERTa: Liu et al. (2019). DistilBERT: Sanh et al. (2019). ModernBERT: Warner et al. (2024)."_s});
}

} // namespace epilogue
