// The `arc` model: which sentiment an ending should have, after the arc of its plot.
#include "core/atlas/entries.h"
#include "core/atlas/sentiment_source.h"
#include "core/base/indices.h"
#include "core/base/json_numbers.h"
#include "core/features/masking.h"
#include "core/runs/function_scorer.h"
#include "core/stats/logistic_regression.h"
#include "core/stats/random.h"

#include <QJsonDocument>

#include <Eigen/Core>

namespace epilogue {
namespace {

constexpr QLatin1StringView arcWeightsFile("weights.json");
constexpr QLatin1StringView sentimentsFile("sentiments.json");
constexpr int plotPoints = 4;

/// An ending's sentiment, its square, and its products with the plot's at four points.
using ArcFeatures = Eigen::Vector<double, 2 + plotPoints>;

struct ArcOptions {
    SentimentSource sentiment{SentimentSource::pretrained};
    bool readsPlot = true;
    int corpusStories = 2000;
    Protocol protocol{.folds = 5};

    void describe(OptionBinder& bind) {
        sentiment.describe(bind);
        bind(readsPlot, {.key = u"plot"_s,
                         .label = Tr::tr("Read the plot"),
                         .help = Tr::tr("Without it, only the ending’s own sentiment counts.")});
        bind(corpusStories, advancedNumber(u"corpus_stories"_s, Tr::tr("Corpus stories"),
                                           Tr::tr("How many stories of the corpus are drawn to learn from."),
                                           10, 10'000'000));
        protocol.describeCrossValidation(bind, true);
    }
};

/// Scores each sentence once. The classifier is loaded only when a sentence is new.
class Sentiments {
public:
    Sentiments(SentimentSource source, const ml::Compute& compute, const QJsonObject& known = {})
        : m_source(std::move(source)), m_compute(compute) {
        for (const auto& [sentence, value] : known.asKeyValueRange()) {
            m_values.insert(sentence.toString(), value.toDouble());
        }
    }

    void learn(std::span<const Item> items, bool withPlots, const Monitor& monitor) {
        QStringList unknown = sentencesOf(items, withPlots);
        unknown.removeIf(
            [&](const QString& sentence) { return sentence.isEmpty() || m_values.contains(sentence); });
        unknown.removeDuplicates();
        if (!unknown.isEmpty()) {
            m_model = m_model ? m_model : m_source.load(m_compute);
            for (qsizetype index = 0; const float value : m_model(unknown, monitor).values) {
                m_values.insert(unknown[index++], value);
            }
        }
    }

    [[nodiscard]] ArcFeatures featuresOf(const QStringList& plot, const QString& ending) const {
        const double own = m_values.value(ending);
        ArcFeatures features = ArcFeatures::Zero();
        features.head<2>() << own, own * own;
        // Each sentence is cut into four, so that any number of them divides among the points.
        for (qsizetype piece = 0; piece < plotPoints * plot.size(); ++piece) {
            features[2 + (piece / plot.size())] +=
                fractionOf(own * m_values.value(plot[piece / plotPoints]), plot.size());
        }
        return features;
    }

    [[nodiscard]] QByteArray toJson() const {
        QStringList sentences = m_values.keys();
        sentences.sort(); // A JSON object is a sorted list, which is quick to fill only in order.
        QJsonObject values;
        std::ranges::for_each(sentences,
                              [&](const QString& sentence) { values.insert(sentence, m_values[sentence]); });
        return QJsonDocument(values).toJson(QJsonDocument::Compact);
    }

private:
    SentimentSource m_source;
    ml::Compute m_compute;
    Vectoriser m_model;
    QHash<QString, double> m_values;
};

struct ArcFit {
    ArcFeatures weights = ArcFeatures::Zero();
    std::vector<double> losses;
};

/// Logistic regression on the right endings' leads over the wrong ones. The score that `earlier` weights give
/// is a feature too, scaled up so that the penalty holds it back less than the others.
ArcFit fitArcs(std::span<const Item> items, const Sentiments& sentiments, bool readsPlot,
               const ArcFeatures& earlier, const std::stop_token& stop) {
    constexpr double trust = 3;
    constexpr int own = ArcFeatures::SizeAtCompileTime;
    std::vector<SparseRow> rows;
    std::vector<double> targets;
    for (const Item& item : items) {
        const QStringList plot = readsPlot ? item.plot : QStringList();
        for (qsizetype wrong = 0; wrong < item.endings.size(); ++wrong) {
            const ArcFeatures lead = sentiments.featuresOf(plot, item.endings[answerOf(item)]) -
                                     sentiments.featuresOf(plot, item.endings[wrong]);
            for (const double sign : wrong == item.answer ? std::vector<double>() : std::vector{1.0, -1.0}) {
                SparseRow& row = rows.emplace_back();
                for (int column = 0; column <= own; ++column) {
                    row.push_back({.column = column,
                                   .value = static_cast<float>(
                                       sign * (column < own ? lead[column] : trust * lead.dot(earlier)))});
                }
                targets.push_back(sign > 0 ? 1 : 0);
            }
        }
    }
    const LogisticFit fit = fitLogistic(rows, own + 1, targets, 1, stop);
    return {.weights = ArcFeatures(fit.weights.data()) + (trust * fit.weights.back() * earlier),
            .losses = fit.losses};
}

std::unique_ptr<Scorer> arcScorer(const ArcFeatures& weights, std::shared_ptr<Sentiments> sentiments,
                                  bool readsPlot) {
    return std::make_unique<FunctionScorer>(
        [weights, known = std::move(sentiments), readsPlot](const Item& item) {
            known->learn({&item, 1}, readsPlot, {});
            return scoreEndings(item, [&](const QString& ending) {
                return weights.dot(known->featuresOf(readsPlot ? item.plot : QStringList(), ending));
            });
        });
}

class ArcLearner : public Learner {
public:
    ArcLearner(ArcFit fit, const std::shared_ptr<Sentiments>& sentiments, bool readsPlot)
        : m_fit(std::move(fit)), m_scorer(arcScorer(m_fit.weights, sentiments, readsPlot)) {}

    /// Six weights are fitted at once, so an epoch only reports how that went.
    void trainEpoch(const StepSink& sink, const std::stop_token& /*stop*/) override {
        const std::vector<double> losses = std::exchange(m_fit.losses, {m_fit.losses.back()});
        for (std::size_t step = 0; step < losses.size(); ++step) {
            sink(fractionOf(step + 1, losses.size()), losses[step]);
        }
    }

    [[nodiscard]] const Scorer& scorer() const override { return *m_scorer; }

    [[nodiscard]] Artifacts snapshot() const override {
        return {{arcWeightsFile,
                 QJsonDocument(jsonOf(std::vector(m_fit.weights.begin(), m_fit.weights.end()))).toJson()}};
    }

private:
    ArcFit m_fit;
    std::unique_ptr<Scorer> m_scorer;
};

/// Each story's own ending, against those of three others.
std::vector<Item> itemsFromCorpus(std::span<const Item> corpus, int most, std::uint64_t seed) {
    Random random(seed);
    const std::vector<Item> stories = selected(corpus, random.sample(allIndices(corpus.size()), most));
    std::vector<Item> items = stories;
    for (Item& item : items) {
        item.answer = 0;
        while (item.endings.size() < 4) {
            item.endings.append(stories[random.below(stories.size())].endings.front());
        }
    }
    return items;
}

PreparedModel prepareArcs(const ArcOptions& options, const RunData& data, const Monitor& monitor) {
    const Monitor reading = monitor.part(0, 1, Tr::tr("Reading the sentences’ sentiment"));
    const bool readsPlot = options.readsPlot;
    const auto sentiments = std::make_shared<Sentiments>(options.sentiment, data.compute);
    sentiments->learn(data.scored, readsPlot, reading.part(0, 0.7));
    PreparedModel preparation{.shared = {{sentimentsFile, sentiments->toJson()}}};
    if (options.sentiment.isLexicon() && !areEnglish(data.scored)) {
        preparation.notes += foreignLexiconNote();
    }
    ArcFeatures fromCorpus = ArcFeatures::Zero();
    // Without plots a corpus teaches nothing, since the same endings are right and wrong in it.
    if (!data.corpus.empty() && readsPlot) {
        const std::vector<Item> items = itemsFromCorpus(data.corpus, options.corpusStories, data.seed);
        sentiments->learn(items, true, reading.part(0.7, 1));
        fromCorpus = fitArcs(items, *sentiments, true, fromCorpus, monitor.stop).weights;
    }
    preparation.makeLearner = [=, stop = monitor.stop](std::span<const Item> training,
                                                       std::uint64_t /*seed*/) {
        return std::make_unique<ArcLearner>(fitArcs(training, *sentiments, readsPlot, fromCorpus, stop),
                                            sentiments, readsPlot);
    };
    return preparation;
}

std::unique_ptr<Scorer> loadArcModel(const ArcOptions& options, const Artifacts& artifacts,
                                     ml::Device device) {
    const std::vector<double> weights = numbersIn(QJsonDocument::fromJson(artifacts[arcWeightsFile]).array());
    if (weights.size() != ArcFeatures::SizeAtCompileTime) {
        throw Error(Tr::tr("The stored weights are damaged."));
    }
    return arcScorer(
        ArcFeatures(weights.data()),
        std::make_shared<Sentiments>(options.sentiment, ml::Compute{.device = device},
                                     QJsonDocument::fromJson(artifacts[sentimentsFile]).object()),
        options.readsPlot);
}

} // namespace

ModelEntry arcEntry() {
    return entryFor<ArcOptions>(
        {.name = u"arc"_s,
         .description = Tr::tr("Learns which sentiment of an ending follows which emotional arc of a plot."),
         .citation = u"A test of the hypothesis of Mernagh (2017), that a story’s type tells how it ends."_s,
         .corpus = CorpusUse::Optional,
         .traits =
             [](const ArcOptions& options, const RunSpec&) {
                 return ModelTraits{.label = options.readsPlot ? Tr::tr("Emotional arc")
                                                               : Tr::tr("Emotional arc, ending only"),
                                    .readsPlot = options.readsPlot};
             },
         .twin =
             [](const ArcOptions&) {
                 return EndingOnlyTwin{.model = u"arc"_s, .changes = {{u"plot"_s, u"false"_s}}};
             },
         .needs = [](const ArcOptions& options) { return options.sentiment.need(); },
         .prepare = prepareArcs,
         .load = loadArcModel});
}

} // namespace epilogue
