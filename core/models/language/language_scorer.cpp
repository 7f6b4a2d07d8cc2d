#include "core/models/language/language_scorer.h"

#include "core/base/indices.h"
#include "core/models/language/endpoint_model.h"
#include "core/models/language/engine_model.h"
#include "core/stats/random.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <cmath>

namespace epilogue {
namespace {

constexpr QLatin1StringView setUpFile("language.json");

using Way = LanguageOptions::Way;

std::unique_ptr<EndpointModel> endpointOf(const LanguageOptions& options, Project& project, DatasetId own) {
    return std::make_unique<EndpointModel>(
        EndpointClient(project, own, options.endpoint, options.concurrency), options.servedModel,
        options.answerTokens);
}

class LanguageScorer : public Scorer {
public:
    LanguageScorer(LanguageOptions options, const QJsonObject& setUp, std::unique_ptr<TextModel> model)
        : m_options(std::move(options)), m_byLetter(setUp["letters"_L1].toBool()), m_model(std::move(model)) {
        for (const QJsonValue plot : setUp["plots"_L1].toArray()) {
            m_otherPlots.emplace_back(plot[0].toString(), plot[1].toVariant().toStringList());
        }
    }

    void attach(Project& project, DatasetId own) override {
        if (!m_model) {
            m_model = endpointOf(m_options, project, own);
        }
    }

    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        return readUnlessStopped(items, {});
    }

    [[nodiscard]] std::vector<ScoredEndings> readUnlessStopped(std::span<const Item> given,
                                                               const std::stop_token& stop) const override {
        std::vector<Item> items(given.begin(), given.end());
        std::ranges::for_each(items, [this](Item& item) { swapPlot(item); });
        std::vector<ScoredEndings> readings =
            readingsOf(items, m_byLetter ? byLetter(items, stop) : byLikelihood(items, stop));
        for (ScoredEndings& reading : readings) {
            if (std::ranges::any_of(reading,
                                    [](const ScoredEnding& ending) { return std::isnan(ending.score); })) {
                std::ranges::fill(reading, ScoredEnding{.score = unansweredScore});
            }
        }
        return readings;
    }

    [[nodiscard]] std::size_t batchSize() const override {
        return m_options.endpoint.isEmpty() ? 24 : 2 * std::max(m_options.concurrency, 1);
    }

private:
    /// The item's id draws the plot, so that it gets the same one in any batch.
    void swapPlot(Item& item) const {
        const auto drawn = qFromLittleEndian<quint32>(
            QCryptographicHash::hash(item.id.toUtf8(), QCryptographicHash::Sha256).constData());
        for (std::size_t step = 0; step < m_otherPlots.size(); ++step) {
            if (const auto& [id, other] = m_otherPlots[(drawn + step) % m_otherPlots.size()];
                other != item.plot && id != item.id) {
                item.plot = other;
                return;
            }
        }
    }

    [[nodiscard]] std::vector<float> byLikelihood(std::span<const Item> items,
                                                  const std::stop_token& stop) const {
        using enum LanguageOptions::Score;
        const auto ask = [&](bool withPlots) {
            std::vector<TextQuestion> questions(items.size());
            std::ranges::transform(items, questions.begin(), [&](const Item& item) {
                return m_options.likelihoodQuestion(item, withPlots);
            });
            return m_model->likelihoods(questions, stop);
        };
        const std::vector<Likelihood> all = ask(true);
        // Without a plot there is nothing to gain, and the sum is the score.
        const std::vector<Likelihood> alone =
            m_options.score == Gain && m_options.readsPlot ? ask(false) : std::vector<Likelihood>(all.size());
        std::vector<float> scores;
        for (const Item& item : items) {
            for (const QString& text : m_options.likelihoodQuestion(item, true).continuations) {
                const Likelihood& own = all[scores.size()];
                const qsizetype units = std::map{std::pair(Characters, text.toUcs4().size()),
                                                 {Mean, own.tokens}}[m_options.score];
                scores.push_back(static_cast<float>((own.sum - alone[scores.size()].sum) /
                                                    static_cast<double>(std::max<qsizetype>(units, 1))));
            }
        }
        return scores;
    }

    /// Each ending stands once under each letter, so a liking for one letter cancels. That needs every
    /// answer.
    [[nodiscard]] std::vector<float> byLetter(std::span<const Item> items,
                                              const std::stop_token& stop) const {
        std::vector<TextQuestion> questions;
        for (const Item& item : items) {
            std::ranges::transform(allIndices(item.endings.size()), std::back_inserter(questions),
                                   [&](int rotation) { return m_options.letterQuestion(item, rotation); });
        }
        const std::vector<double> shares = m_model->choices(questions, stop);
        std::vector<float> scores;
        for (auto share = shares.begin(); const Item& item : items) {
            const qsizetype count = item.endings.size();
            std::vector<double> means(count);
            for (qsizetype answer = 0; answer < count * count; ++answer) {
                means[((answer / count) + answer) % count] += fractionOf(*share++, count);
            }
            scores.insert(scores.end(), means.begin(), means.end());
        }
        return scores;
    }

    LanguageOptions m_options;
    bool m_byLetter;
    std::vector<std::pair<QString, QStringList>>
        m_otherPlots;                   ///< With their items' ids, since a word map edits an item's own.
    std::unique_ptr<TextModel> m_model; ///< An endpoint's is made once it has its project.
};

QJsonArray plotsToSwapIn(std::span<const Item> items) {
    QJsonArray plots;
    for (const Item& item : selected(items, Random(1).sample(allIndices(items.size()), 2000))) {
        plots.append(QJsonArray{item.id, QJsonArray::fromStringList(item.plot)});
    }
    if (std::ranges::all_of(plots, [&](const QJsonValue& plot) { return plot[1] == plots.first()[1]; })) {
        throw Error(Tr::tr("All items have the same plot, so there is no other to give them."));
    }
    return plots;
}

QStringList notesOnCuts(const LanguageOptions& options, const QuestionEncoder& encoder,
                        std::span<const Item> items, const Monitor& monitor) {
    const auto cut = std::ranges::count_if(items, [&](const Item& item) {
        throwIfStopped(monitor.stop);
        bool wasCut = false;
        std::ignore = encoder.encode(options.way == Way::Letter ? options.letterQuestion(item, 0)
                                                                : options.likelihoodQuestion(item, true),
                                     &wasCut);
        return wasCut;
    });
    return cut == 0
               ? QStringList()
               : QStringList{Tr::tr("%n item(s) reach the limit of %1 tokens. What is over it is not read.",
                                    nullptr, static_cast<int>(cut))
                                 .arg(encoder.mostTokens())};
}

} // namespace

PreparedModel prepareLanguageModel(const LanguageOptions& options, const RunData& data,
                                   const Monitor& monitor) {
    QJsonObject setUp{{u"letters"_s, options.way == Way::Letter},
                      {u"plots"_s, options.swapsPlot ? plotsToSwapIn(data.scored) : QJsonArray()}};
    QStringList notes;
    if (options.endpoint.isEmpty()) {
        monitor.report(0, Tr::tr("Opening the checkpoint"));
        const LanguageCheckpoint checkpoint(options.checkpoint);
        setUp.insert(u"fingerprint"_s, checkpoint.fingerprint());
        notes = notesOnCuts(options, QuestionEncoder(checkpoint, options.chat, options.mostTokens),
                            data.scored, monitor);
    } else if (options.way != Way::Letter &&
               !endpointOf(options, *data.project, data.ownId)->givesLikelihoods(monitor.stop)) {
        if (options.way == Way::Likelihood) {
            throw Error(Tr::tr("%1 does not give the likelihoods of a prompt’s tokens. Use ask=letter.")
                            .arg(options.endpoint));
        }
        setUp.insert(u"letters"_s, true);
        notes += Tr::tr("The server gives no likelihoods, so it was asked for a letter, and the option score "
                        "plays no part.");
    }
    return {.shared = {{setUpFile, QJsonDocument(setUp).toJson(QJsonDocument::Compact)}}, .notes = notes};
}

std::unique_ptr<Scorer> loadLanguageModel(const LanguageOptions& options, const Artifacts& artifacts,
                                          ml::Device device) {
    const QJsonObject setUp = QJsonDocument::fromJson(artifacts[setUpFile]).object();
    if (!options.endpoint.isEmpty()) {
        return std::make_unique<LanguageScorer>(options, setUp, nullptr);
    }
    const LanguageCheckpoint checkpoint(options.checkpoint);
    if (setUp["fingerprint"_L1] != checkpoint.fingerprint()) {
        throw Error(
            Tr::tr("The weights of %1 are no longer those that this run started from.").arg(checkpoint.name));
    }
    const ml::Compute compute{.device = device,
                              .precision = options.protocol.precision == "bf16"_L1 ? ml::Precision::Bf16
                                                                                   : ml::Precision::Fp32};
    return std::make_unique<LanguageScorer>(
        options, setUp,
        std::make_unique<EngineModel>(QuestionEncoder(checkpoint, options.chat, options.mostTokens),
                                      checkpoint.load(compute)));
}

} // namespace epilogue
