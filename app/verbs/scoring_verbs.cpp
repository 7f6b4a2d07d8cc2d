// The verbs that apply a trained run to items.
#include "app/console.h"
#include "app/verbs/verbs.h"
#include "core/models/explanation.h"
#include "core/models/prediction.h"
#include "core/models/style/style_features.h"
#include "core/project/datasets.h"
#include "core/stats/wording.h"

#include <QJsonArray>

namespace epilogue {
namespace {

RunId runIdIn(const QString& text) {
    bool valid = false;
    const RunId id{text.toLongLong(&valid)};
    if (!valid) {
        throw Error(Tr::tr("The project has no run “%1”. Runs are known by their numbers.").arg(text));
    }
    return id;
}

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
    std::ranges::copy(prediction.scores, std::back_inserter(scores));
    return {{u"id"_s, item.id},
            {u"scores"_s, scores},
            {u"choice"_s, prediction.judgement.choice + 1},
            {u"tie"_s, bestEndings(prediction.scores).size() > 1},
            {u"fold"_s, prediction.fold + 1},
            {u"trained_on"_s, item.trainedOn}};
}

class PredictVerb : public ScoringVerb {
public:
    PredictVerb() : ScoringVerb("predict", Tr::tr("Print a run’s scores and choice for every item")) {}

    ExitCode run(bool json) override {
        Project project = Project::open(projectPath());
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
            for (const double score : prediction.scores) {
                scores.append(signedText(score, 3));
            }
            rows.push_back({id, QString::number(prediction.judgement.choice + 1), scores.join("  "_L1)});
        }
        console::printTable(rows);
        return ExitCode::Done;
    }
};

QJsonObject endingJson(const Explanation& explanation, int ending) {
    QJsonArray attention;
    QJsonArray uniform;
    for (const SentenceAttention& sentence : explanation.reading[ending].attention) {
        QJsonArray tokens;
        for (const auto& [token, weight] : sentence.tokens) {
            tokens.append(QJsonObject{{u"token"_s, token.text}, {u"weight"_s, weight}});
        }
        attention.append(tokens);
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
            {u"removal_change"_s, changes}};
}

void printEnding(const Explanation& explanation, int ending) {
    const ScoredEnding& scored = explanation.reading[ending];
    console::print(
        Tr::tr("Ending %1, score %2: %3")
            .arg(QString::number(ending + 1), signedText(scored.score, 3), explanation.item.endings[ending]));
    std::vector<QStringList> rows{{{}, Tr::tr("If removed"), Tr::tr("Sentence")}};
    for (int sentence = 0; sentence < explanation.item.plot.size(); ++sentence) {
        QStringList words;
        if (scored.attention.empty()) {
            words.append(explanation.item.plot[sentence]);
        } else {
            for (const auto& [token, weight] : scored.attention[sentence].tokens) {
                words.append(u"%1[%2]"_s.arg(token.text, QString::number(weight, 'f', 2)));
            }
        }
        rows.push_back({{}, signedText(explanation.removalChanges[sentence][ending], 3), words.join(u' ')});
    }
    console::printTable(rows);
}

class ExplainVerb : public ScoringVerb {
public:
    ExplainVerb() : ScoringVerb("explain", Tr::tr("Print a run’s attention over one item’s plot")) {}

    void declare(Arguments& arguments) override {
        ScoringVerb::declare(arguments);
        arguments.required("--item", "ID", m_item, Tr::tr("The item’s id"));
    }

    ExitCode run(bool json) override {
        Project project = Project::open(projectPath());
        TrainedRun trained(project, runId());
        const ItemRef item = itemWithId(project, dataset(project), m_item);
        const Explanation explanation = explain(trained, loadItem(project, item), item);
        if (explanation.trainedOn) {
            console::warn(Tr::tr("No fold held this item out, so the model has trained on it."));
        }
        QJsonArray endings;
        for (int ending = 0; ending < std::ssize(explanation.reading); ++ending) {
            json ? endings.append(endingJson(explanation, ending)) : printEnding(explanation, ending);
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
    QString m_item;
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
        Project project = Project::open(projectPath());
        QJsonArray list;
        std::vector<QStringList> rows{{Tr::tr("Weight"), Tr::tr("Feature")}};
        for (const WeightedFeature& feature : TrainedRun(project, runIdIn(m_run)).features()) {
            list.append(QJsonObject{{u"name"_s, feature.name}, {u"weight"_s, feature.scaledWeight()}});
            rows.push_back({signedText(feature.scaledWeight(), 3), describeFeature(feature.name)});
        }
        if (list.isEmpty()) {
            throw Error(Tr::tr("Run %1 has no features to list.").arg(m_run));
        }
        rows.resize(std::min(rows.size(), mostRows + 1));
        json ? console::print(QJsonObject{{u"features"_s, list}}) : console::printTable(rows);
        return ExitCode::Done;
    }

private:
    QString m_run;
};

} // namespace

void addScoringVerbs(Verbs& verbs) {
    addVerbs<PredictVerb, ExplainVerb, FeaturesVerb>(verbs);
}

} // namespace epilogue
