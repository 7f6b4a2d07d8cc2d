// The verbs that apply a trained run to items.
#include "app/verbs/console.h"
#include "app/verbs/run_verb.h"
#include "app/verbs/verbs.h"
#include "core/explanations/explanation.h"
#include "core/features/worded_features.h"
#include "core/project/datasets.h"
#include "core/project/runs.h"
#include "core/runs/prediction.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

class ScoringVerb : public ProjectVerb {
public:
    using ProjectVerb::ProjectVerb;

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("A run’s number, as `runs` lists it"));
        arguments.required("--dataset", "NAME", m_dataset, Tr::tr("The dataset"));
    }

protected:
    [[nodiscard]] DatasetId dataset(Project& project) const { return datasetNamed(project, m_dataset).id; }

    [[nodiscard]] RunId runId() const { return runIdIn(m_run); }

private:
    QString m_run;
    QString m_dataset;
};

QJsonObject predictionJson(const PredictedItem& item) {
    const Prediction& prediction = item.prediction;
    QJsonArray scores;
    const bool answered = prediction.judgement.choice != noChoice;
    std::ranges::copy(answered ? prediction.scores : Scores(), std::back_inserter(scores));
    return {{u"id"_s, item.id},
            {u"scores"_s, scores},
            {u"choice"_s, answered ? QJsonValue(prediction.judgement.choice + 1) : QJsonValue()},
            {u"tie"_s, bestEndings(prediction.scores).size() > 1},
            {u"fold"_s, prediction.fold + 1},
            {u"trained_on"_s, item.trainedOn}};
}

class PredictVerb : public ScoringVerb {
public:
    PredictVerb() : ScoringVerb("predict", Tr::tr("Print a run’s scores and choice for every item")) {}

    ExitCode run(bool json) override {
        Project project = openProject();
        const std::vector<PredictedItem> items =
            predictDataset(project, runId(), dataset(project), console::monitor());
        if (const auto seen = std::ranges::count(items, true, &PredictedItem::trainedOn)) {
            console::warn(Tr::tr("%n item(s) were scored by a model that had met their plot in training.",
                                 nullptr, static_cast<int>(seen)));
        }
        if (json) {
            std::ranges::for_each(items,
                                  [](const PredictedItem& item) { console::print(predictionJson(item)); });
            return ExitCode::Done;
        }
        std::vector<QStringList> rows{{Tr::tr("Id"), Tr::tr("Choice"), Tr::tr("Scores")}};
        for (const auto& [id, prediction, trainedOn] : items) {
            QStringList scores;
            for (const double score :
                 prediction.judgement.choice == noChoice ? Scores() : prediction.scores) {
                scores.append(signedText(score, 3));
            }
            rows.push_back({id, choiceText({.choice = prediction.judgement.choice}), scores.join("  "_L1)});
        }
        console::printTable(rows);
        return ExitCode::Done;
    }
};

QJsonArray wordsJson(const SentenceAttention& sentence, const QString& valueKey) {
    QJsonArray words;
    for (const auto& [token, weight] : sentence.tokens) {
        words.append(QJsonObject{{u"token"_s, token.text}, {valueKey, weight}});
    }
    return words;
}

QString wordsText(const SentenceAttention& sentence) {
    QStringList words;
    for (const auto& [token, weight] : sentence.tokens) {
        words.append(u"%1[%2]"_s.arg(token.text, QString::number(weight, 'f', 2)));
    }
    return words.join(u' ');
}

QJsonValue wordChangesJson(const Explanation& explanation, int ending) {
    if (explanation.wordChanges.empty()) {
        return {};
    }
    QJsonArray plot;
    for (const SentenceAttention& sentence : explanation.wordChanges[ending].plot) {
        plot.append(wordsJson(sentence, u"change"_s));
    }
    return QJsonObject{{u"plot"_s, plot},
                       {u"ending"_s, wordsJson(explanation.wordChanges[ending].ending, u"change"_s)}};
}

QJsonObject endingJson(const Explanation& explanation, int ending) {
    QJsonArray attention;
    QJsonArray uniform;
    for (const SentenceAttention& sentence : explanation.reading[ending].attention) {
        attention.append(wordsJson(sentence, u"weight"_s));
        uniform.append(sentence.uniform);
    }
    QJsonArray changes;
    for (const Scores& sentence : explanation.removalChanges) {
        changes.append(sentence[ending]);
    }
    return {{u"text"_s, explanation.item.endings[ending]},
            {u"score"_s, explanation.reading[ending].score},
            {u"attention"_s, attention},
            {u"uniform"_s, uniform},
            {u"removal_change"_s, changes},
            {u"word_removal"_s, wordChangesJson(explanation, ending)}};
}

void printEnding(const Explanation& explanation, int ending) {
    const ScoredEnding& scored = explanation.reading[ending];
    console::print(
        Tr::tr("Ending %1, score %2: %3")
            .arg(QString::number(ending + 1), signedText(scored.score, 3), explanation.item.endings[ending]));
    std::vector<QStringList> rows{{{}, Tr::tr("If removed"), Tr::tr("Sentence")}};
    const bool byRemoval = !explanation.wordChanges.empty();
    const std::vector<SentenceAttention>& words =
        byRemoval ? explanation.wordChanges[ending].plot : scored.attention;
    for (int sentence = 0; sentence < explanation.item.plot.size(); ++sentence) {
        rows.push_back({{},
                        signedText(explanation.removalChanges[sentence][ending], 3),
                        words.empty() ? explanation.item.plot[sentence] : wordsText(words[sentence])});
    }
    if (byRemoval) {
        rows.push_back({{}, {}, wordsText(explanation.wordChanges[ending].ending)});
    }
    console::printTable(rows);
}

class ExplainVerb : public ScoringVerb {
public:
    ExplainVerb() : ScoringVerb("explain", Tr::tr("Print a run’s attention over one item’s plot")) {}

    void declare(Arguments& arguments) override {
        ScoringVerb::declare(arguments);
        arguments.required("--item", "ID", m_item, Tr::tr("The item’s id"));
        constexpr std::uint32_t most = 10'000;
        arguments.number("--layer", m_layer, most,
                         Tr::tr("Of a transformer, from 1; the mean of all if absent"));
        arguments.number("--head", m_head, most,
                         Tr::tr("Of a transformer, from 1; the mean of all if absent"));
        arguments.flag("--words", m_words, Tr::tr("Give the change in score when each word is removed"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        TrainedRun trained(project, runId());
        const ItemRef item = itemWithId(project, dataset(project), m_item);
        const AttentionLayout layout = trained.scorer(trained.foldFor(item)).attentionLayout();
        const AttentionFocus focus{.layer = indexWithin(m_layer, layout.layers, "--layer"_L1),
                                   .head = indexWithin(m_head, layout.heads, "--head"_L1)};
        const Explanation explanation =
            explain(trained, loadItem(project, item), item, {.focus = focus, .removesWords = m_words});
        if (explanation.trainedOn) {
            console::warn(Tr::tr("No fold held this item out, so the model has trained on it."));
        }
        QJsonArray endings;
        for (int ending = 0; ending < std::ssize(explanation.reading); ++ending) {
            if (json) {
                endings.append(endingJson(explanation, ending));
            } else {
                printEnding(explanation, ending);
            }
        }
        if (json) {
            console::print(QJsonObject{{u"id"_s, m_item},
                                       {u"fold"_s, explanation.fold + 1},
                                       {u"trained_on"_s, explanation.trainedOn},
                                       {u"endings"_s, endings}});
        }
        return ExitCode::Done;
    }

private:
    static std::optional<int> indexWithin(std::optional<std::uint32_t> number, int count,
                                          const QString& flag) {
        if (number && (*number < 1 || std::cmp_greater(*number, count))) {
            throw Error(count == 0 ? Tr::tr("%1 is for a transformer that reads the plot.").arg(flag)
                                   : Tr::tr("For this run, %1 goes from 1 to %2.").arg(flag).arg(count));
        }
        return number ? std::optional<int>(*number - 1) : std::nullopt;
    }

    QString m_item;
    std::optional<std::uint32_t> m_layer;
    std::optional<std::uint32_t> m_head;
    bool m_words = false;
};

class FeaturesVerb : public ProjectVerb {
public:
    FeaturesVerb() : ProjectVerb("features", Tr::tr("Print a style run’s features, the heaviest first")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("A run’s number, as `runs` lists it"));
    }

    ExitCode run(bool json) override {
        constexpr std::size_t mostRows = 40;
        Project project = openProject();
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Weight"), Tr::tr("Feature"), Tr::tr("Example")}};
        TrainedRun trained(project, runIdIn(m_run));
        const std::vector<WeightedFeature> features = trained.features();
        for (const WeightedFeature& feature : features) {
            list.append(QJsonObject{{u"name"_s, feature.name}, {u"weight"_s, feature.scaledWeight()}});
        }
        if (list.isEmpty()) {
            throw Error(Tr::tr("Run %1 has no features to list.").arg(m_run));
        }
        if (json) {
            console::print(QJsonObject{{u"features"_s, list}});
        } else {
            for (const WordedFeature& feature :
                 inWords(features, loadItems(project, trained.run().spec.train))) {
                rows.push_back({signedText(feature.weight, 3), feature.label, feature.example});
            }
            rows.resize(std::min(rows.size(), mostRows + 1));
            console::printTable(rows);
        }
        return ExitCode::Done;
    }

private:
    QString m_run;
};

class DropWeightsVerb : public ProjectVerb {
public:
    DropWeightsVerb() : ProjectVerb("drop-weights", Tr::tr("Delete a run’s weights, and keep its results")) {}

    void declare(Arguments& arguments) override {
        ProjectVerb::declare(arguments);
        arguments.required("--run", "ID", m_run, Tr::tr("A run’s number, as `runs` lists it"));
    }

    ExitCode run(bool json) override {
        Project project = openProject();
        const Run dropped = runWithId(project, runIdIn(m_run));
        dropWeights(project, dropped.id);
        if (json) {
            console::print(
                QJsonObject{{u"run"_s, numberOf(dropped.id)}, {u"freed_bytes"_s, dropped.weightBytes}});
        } else {
            console::print(Tr::tr("Freed %1.").arg(sizeText(dropped.weightBytes)));
        }
        return ExitCode::Done;
    }

private:
    QString m_run;
};

} // namespace

void addScoringVerbs(Verbs& verbs) {
    addVerbs<PredictVerb, ExplainVerb, FeaturesVerb, DropWeightsVerb>(verbs);
}

} // namespace epilogue
