#include "core/models/lstm/lstm_adapter.h"

#include "core/ml/lstm_model.h"
#include "core/pretrained/embedding.h"
#include "core/pretrained/safetensors.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView weightsFile("weights.safetensors");

ScoredEnding withTokens(const ml::EndingReading& reading, const QStringList& plot) {
    ScoredEnding ending{.score = reading.score};
    // What a very long plot loses to the limit on tokens gets no attention.
    const qsizetype unread = plot.size() - std::ssize(reading.attention);
    for (qsizetype sentence = 0; !reading.attention.empty() && sentence < plot.size(); ++sentence) {
        SentenceAttention& attention = ending.attention.emplace_back();
        const std::vector<float> weights =
            sentence < unread ? std::vector<float>() : reading.attention[sentence - unread];
        attention.uniform = sentence < unread ? 1 : reading.uniform[sentence - unread];
        for (Token& token : tokenize(plot[sentence])) {
            const std::size_t index = attention.tokens.size();
            attention.tokens.push_back(
                {.token = std::move(token), .weight = index < weights.size() ? weights[index] : 0});
        }
    }
    return ending;
}

class LstmScorer : public Scorer {
public:
    LstmScorer(Vocabulary vocabulary, ml::LstmModel model)
        : m_vocabulary(std::move(vocabulary)), m_model(std::move(model)) {}

    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        std::vector<ScoredEndings> readings;
        for (const ml::ItemReading& endings : m_model.read(m_vocabulary.encode(items))) {
            const Item& item = items[readings.size()];
            ScoredEndings& reading = readings.emplace_back();
            for (const ml::EndingReading& ending : endings) {
                reading.push_back(withTokens(ending, item.plot));
            }
        }
        return readings;
    }

    [[nodiscard]] std::vector<SentenceAttention> leadShares(const Item& item,
                                                            const Monitor& /*monitor*/) const override {
        const ml::EncodedItem encoded = m_vocabulary.encode({&item, 1}).front();
        const std::vector<float> shares = m_model.leadShares(encoded, gradientSteps);
        ml::EndingReading bySentence{.uniform = std::vector<float>(encoded.plot.size(), 1)};
        for (auto next = shares.begin(); const ml::WordIds& sentence : encoded.plot) {
            bySentence.attention.emplace_back(next, next + std::ssize(sentence));
            next += std::ssize(sentence);
        }
        return withTokens(bySentence, item.plot).attention;
    }

private:
    friend class LstmLearner;
    Vocabulary m_vocabulary;
    ml::LstmModel m_model;
};

class LstmLearner : public Learner {
public:
    LstmLearner(const ml::LstmArchitecture& architecture, const ml::LstmTraining& training,
                const ml::Compute& compute, const Embedding& embedding, bool embeddingIsShared,
                std::span<const Item> items)
        : m_scorer(embedding.vocabulary,
                   ml::LstmModel(architecture, embedding.vectors, training.seed, compute)),
          m_trainer(m_scorer.m_model, training), m_items(embedding.vocabulary.encode(items)),
          m_batchSize(training.batchSize), m_embeddingIsShared(embeddingIsShared) {}

    void trainEpoch(const StepSink& sink, const std::stop_token& stop) override {
        m_trainer.trainEpoch(m_items, countingSteps(sink, m_items.size(), m_batchSize), stop);
    }

    void visitState(const ml::StateVisitor& visitor) override { m_trainer.visitState(visitor); }
    [[nodiscard]] const Scorer& scorer() const override { return m_scorer; }

    [[nodiscard]] Artifacts snapshot() const override {
        ml::Weights weights = m_scorer.m_model.weights();
        ml::Array vectors = std::move(weights.extract(ml::vectorsName).mapped());
        Artifacts artifacts =
            m_embeddingIsShared
                ? Artifacts()
                : artifactsOf({.vocabulary = m_scorer.m_vocabulary, .vectors = std::move(vectors)});
        artifacts.insert(weightsFile, toSafetensors(weights));
        return artifacts;
    }

private:
    LstmScorer m_scorer;
    ml::LstmTrainer m_trainer;
    std::vector<ml::EncodedItem> m_items;
    int m_batchSize;
    bool m_embeddingIsShared;
};

ml::LstmTraining trainingOf(const LstmOptions& options, std::uint64_t seed) {
    ml::LstmTraining training = options.training;
    training.learnVectors = options.vectors == "learned"_L1;
    training.seed = seed;
    return training;
}

} // namespace

PreparedModel prepareLstm(const LstmOptions& options, const RunData& data, const Monitor& monitor) {
    const ml::LstmArchitecture architecture = options.architecture;
    if (architecture.interaction != ml::Interaction::None && !architecture.interacts()) {
        throw Error(
            Tr::tr("interaction=cosine compares plot and ending, so it needs representation=plotend."));
    }
    PreparedModel preparation;
    std::shared_ptr<const Embedding> shared;
    if (const std::optional<DownloadNeed> need = options.neededVectors()) {
        shared = std::make_shared<Embedding>(pretrainedEmbedding(need->pretrained.source, data.scored,
                                                                 architecture.readsPlot(), data.compute,
                                                                 preparation.notes, monitor));
        preparation.shared = artifactsOf(*shared);
    }
    if (const auto cut = std::ranges::count_if(data.scored, exceedsTokenLimit)) {
        preparation.notes += Tr::tr("%n item(s) have a plot or an ending over the limit of %L1 tokens, and "
                                    "are read only in part.",
                                    nullptr, static_cast<int>(cut))
                                 .arg(mostLstmTokens);
    }
    preparation.makeLearner = [=, compute = data.compute](std::span<const Item> training,
                                                          std::uint64_t seed) {
        if (shared) {
            return std::make_unique<LstmLearner>(architecture, trainingOf(options, seed), compute, *shared,
                                                 true, training);
        }
        const Embedding own = randomEmbedding(wordsIn(training, options.leastItems, architecture.readsPlot()),
                                              options.vectorSize, seed);
        return std::make_unique<LstmLearner>(architecture, trainingOf(options, seed), compute, own, false,
                                             training);
    };
    return preparation;
}

std::unique_ptr<Scorer> loadLstm(const LstmOptions& options, const Artifacts& artifacts, ml::Device device) {
    auto [vocabulary, vectors] = embeddingIn(artifacts);
    ml::Weights weights = fromSafetensors(artifacts[weightsFile]);
    weights[ml::vectorsName] = std::move(vectors);
    return std::make_unique<LstmScorer>(std::move(vocabulary),
                                        ml::LstmModel(options.architecture, weights, {.device = device}));
}

} // namespace epilogue
