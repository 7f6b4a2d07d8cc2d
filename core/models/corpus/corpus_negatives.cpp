// The `corpus-negatives` model.
#include "core/features/similar_stories.h"
#include "core/ml/ending_ranker.h"
#include "core/models/corpus/corpus_training.h"
#include "core/models/corpus/entries.h"
#include "core/pretrained/sentence_encoder.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView encoderKey("encoder");

struct NegativesOptions {
    QString encoder = defaultSentenceEncoder;
    ml::RankerOptions ranker;
    Protocol protocol{.epochs = 10};

    void describe(OptionBinder& bind) {
        bind(encoder, {.key = encoderKey,
                       .label = Tr::tr("Sentence encoder"),
                       .help = Tr::tr("The model that turns sentences into vectors. It stays frozen."),
                       .kind = OptionKind::ChoiceOrFolder,
                       .choices = {{.key = defaultSentenceEncoder, .label = u"MiniLM"_s}}});
        bind(ranker.ownNegatives,
             {.key = u"own"_s,
              .label = Tr::tr("From its plot"),
              .help = Tr::tr("Wrong endings for each story that are sentences of its own plot."),
              .maximum = 100});
        bind(ranker.otherNegatives, {.key = u"others"_s,
                                     .label = Tr::tr("From other stories"),
                                     .help = Tr::tr("Wrong endings for each story that end other stories."),
                                     .maximum = 100});
        bind(ranker.hiddenSize, advancedNumber(u"hidden_size"_s, Tr::tr("Hidden size"),
                                               Tr::tr("The number of units in each hidden layer."), 1, 4096));
        bind(ranker.learningRate, advancedNumber(u"learning_rate"_s, Tr::tr("Learning rate"),
                                                 Tr::tr("Adam’s step size."), 0, 1e30));
        bind(ranker.dropout,
             advancedNumber(u"dropout"_s, Tr::tr("Dropout"),
                            Tr::tr("The share of a sentence vector’s values that is zeroed in training."), 0,
                            0.95));
        protocol.describeCorpusPasses(bind);
    }

    [[nodiscard]] ml::RankerOptions network(int vectorSize, std::uint64_t seed = 1) const {
        ml::RankerOptions sized = ranker;
        sized.vectorSize = vectorSize;
        sized.seed = seed;
        return sized;
    }
};

/// A story for each ending, as rows of a table of each item's plot sentences and then its endings.
std::vector<ml::StoryRows> rowsOf(std::span<const Item> items) {
    std::vector<ml::StoryRows> stories;
    std::int64_t first = 0;
    for (const Item& item : items) {
        for (qsizetype ending = 0; ending < item.endings.size(); ++ending) {
            stories.push_back(
                {.first = first, .sentences = item.plot.size(), .ending = first + item.plot.size() + ending});
        }
        first += item.plot.size() + item.endings.size();
    }
    return stories;
}

class RankerScorer : public Scorer {
public:
    using Build = std::function<std::unique_ptr<ml::EndingRanker>(int vectorSize)>;

    RankerScorer(const NegativesOptions& options, ml::Device device, const Build& build)
        : m_encoder(options.encoder, {.compute = {.device = device}}),
          m_network(build(static_cast<int>(m_encoder.encode({u"."_s}).shape.back()))) {}

    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        const QStringList sentences = sentencesOf(items, true);
        const auto known = m_known.constFind(sentences);
        const ml::Array vectors = known != m_known.cend() ? *known : m_encoder.encode(sentences);
        if (m_remembers) {
            m_known.insert(sentences, vectors);
        }
        return readingsOf(items, m_network->score(vectors, rowsOf(items)));
    }

    [[nodiscard]] ml::EndingRanker& network() const { return *m_network; }
    /// Every epoch scores the same batches, and encoding them takes longer than the epoch.
    void rememberBatches() { m_remembers = true; }

private:
    SentenceEncoder m_encoder;
    std::unique_ptr<ml::EndingRanker> m_network;
    bool m_remembers = false;
    mutable QHash<QStringList, ml::Array> m_known;
};

struct EncodedCorpus {
    ml::Array vectors;
    std::vector<ml::StoryRows> stories;
};

class RankerLearner : public Learner {
public:
    RankerLearner(const NegativesOptions& options, std::shared_ptr<const EncodedCorpus> corpus,
                  const ml::Compute& compute, std::uint64_t seed)
        : m_corpus(std::move(corpus)), m_scorer(options, compute.device, [&](int size) {
              return std::make_unique<ml::EndingRanker>(options.network(size, seed), compute);
          }) {
        m_scorer.rememberBatches();
    }

    void trainEpoch(const StepSink& sink, const std::stop_token& stop) override {
        m_scorer.network().trainEpoch(
            m_corpus->vectors, m_corpus->stories,
            countingSteps(sink, m_corpus->stories.size(), ml::RankerOptions().batchSize), stop);
    }
    void visitState(const ml::StateVisitor& visitor) override { m_scorer.network().visitState(visitor); }
    [[nodiscard]] const Scorer& scorer() const override { return m_scorer; }
    [[nodiscard]] Artifacts snapshot() const override {
        return {{corpusWeightsFile, toSafetensors(m_scorer.network().weights())}};
    }

private:
    std::shared_ptr<const EncodedCorpus> m_corpus;
    RankerScorer m_scorer;
};

PreparedModel prepareNegatives(const NegativesOptions& options, const RunData& data, const Monitor& monitor) {
    if (options.ranker.ownNegatives + options.ranker.otherNegatives == 0) {
        throw Error(Tr::tr("With own=0 and others=0 there is no wrong ending to learn from."));
    }
    const auto corpus = std::make_shared<EncodedCorpus>();
    corpus->stories = rowsOf(data.corpus);
    const std::int64_t rows = corpus->stories.back().ending + 1;
    std::erase_if(corpus->stories, [](const ml::StoryRows& story) { return story.sentences == 0; });
    if (corpus->stories.empty()) {
        throw Error(Tr::tr("The corpus has no story of two or more sentences."));
    }
    const VectorKey key = encodeDataset(*data.project, data.corpusId, options.encoder, monitor,
                                        EncoderCompute{.compute = data.compute});
    for (int block = 0; std::cmp_less(block * itemsInAVectorBlock, data.corpus.size()); ++block) {
        const VectorBlock part = loadVectorBlock(*data.project, key, block);
        corpus->vectors.shape = {rows, part.size};
        corpus->vectors.values.reserve(rows * part.size);
        corpus->vectors.values.insert(corpus->vectors.values.end(), part.values.begin(), part.values.end());
    }
    if (std::ssize(corpus->vectors.values) != rows * corpus->vectors.shape.back()) {
        throw Error(Tr::tr("The stored sentence vectors are damaged."));
    }
    return {
        .makeLearner = [=, compute = data.compute](std::span<const Item> /*training*/, std::uint64_t seed) {
            return std::make_unique<RankerLearner>(options, corpus, compute, seed);
        }};
}

std::unique_ptr<Scorer> loadNegatives(const NegativesOptions& options, const Artifacts& artifacts,
                                      ml::Device device) {
    return std::make_unique<RankerScorer>(options, device, [&](int size) {
        return loadNetwork<ml::EndingRanker>(options.network(size), artifacts[corpusWeightsFile], device);
    });
}

} // namespace

ModelEntry corpusNegativesEntry() {
    return entryFor<NegativesOptions>(
        {.name = u"corpus-negatives"_s,
         .description = Tr::tr("Learns from a corpus alone to tell a story’s ending from its other "
                               "sentences, and from other stories’ endings."),
         .citation = u"Proposed by Mernagh (2017), section 4.3."_s,
         .corpus = CorpusUse::Required,
         .traits = [](const NegativesOptions&,
                      const RunSpec&) { return ModelTraits{.label = Tr::tr("Corpus negatives")}; },
         .needs =
             [](const NegativesOptions& options) {
                 return DownloadNeed{
                     .option = encoderKey,
                     .pretrained = {.kind = Pretrained::Kind::SentenceEncoder, .source = options.encoder}};
             },
         .prepare = prepareNegatives,
         .load = loadNegatives});
}

} // namespace epilogue
