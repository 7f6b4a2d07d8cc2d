#include "core/features/pretrained_sentiment.h"

#include "core/ml/cpu.h"
#include "core/options/placement.h"
#include "core/pretrained/checkpoint.h"
#include "core/pretrained/downloads.h"
#include "core/project/analyses.h"

#include <numeric>

namespace epilogue {
namespace {

/// How positive each of the classifier's labels is, from 0 to 1.
std::vector<double> positivityOfLabels(const Checkpoint& checkpoint) {
    const QHash<QString, double> known{{u"negative"_s, 0}, {u"neutral"_s, 0.5}, {u"positive"_s, 1}};
    const QJsonObject labels = checkpoint.config["id2label"_L1].toObject();
    std::vector<double> values(labels.size());
    for (int label = 0; label < labels.size(); ++label) {
        values[label] = known.value(labels[QString::number(label)].toString().toLower(), -1);
    }
    if (values.size() < 2 || std::ranges::min(values) < 0 || checkpoint.shape.causal()) {
        throw Error(Tr::tr("%1 is not a classifier whose labels are negative, positive and perhaps neutral.")
                        .arg(checkpoint.name));
    }
    return values;
}

/// Each text's probability of being positive.
std::vector<double> positivityOf(const QStringList& texts, const Checkpoint& checkpoint,
                                 const ml::TransformerEncoder& model, const Monitor& monitor) {
    const std::vector<double> labels = positivityOfLabels(checkpoint);
    const ml::Array probabilities = checkpoint.mapTexts(
        texts, monitor, [&](std::span<const ml::TokenSequence> batch) { return model.classify(batch); });
    std::vector<double> values(texts.size());
    for (qsizetype row = 0; row < texts.size(); ++row) {
        values[row] = std::inner_product(labels.begin(), labels.end(),
                                         probabilities.values.begin() + (row * std::ssize(labels)), 0.0);
    }
    return values;
}

std::shared_ptr<ml::TransformerEncoder> classifierOf(const Checkpoint& checkpoint,
                                                     const ml::Compute& compute) {
    return checkpoint.encoder(compute, static_cast<int>(positivityOfLabels(checkpoint).size()));
}

void classify(const QJsonObject& analyser, const QStringList& texts, QJsonObject& results,
              const Monitor& monitor) {
    const Checkpoint checkpoint(analyser["checkpoint"_L1].toString());
    if (analyser["fingerprint"_L1] != checkpoint.weights.fingerprint()) {
        throw Error(
            Tr::tr("The weights of %1 have changed since it was added as an analyser.").arg(checkpoint.name));
    }
    // In fp32, so that an ending near the edge of a class falls on the same side on every machine.
    const ml::Compute compute;
    ml::useThreads(automaticThreads());
    const ml::DeviceScope scope(compute.device);
    const std::vector<double> values =
        positivityOf(texts, checkpoint, *classifierOf(checkpoint, compute), monitor);
    for (qsizetype row = 0; row < texts.size(); ++row) {
        results[texts[row]] = values[row];
    }
}

} // namespace

Vectoriser classifiedSentiment(const QString& source, const ml::Compute& compute) {
    const auto checkpoint = std::make_shared<const Checkpoint>(source);
    return [checkpoint, model = classifierOf(*checkpoint, compute)](const QStringList& sentences,
                                                                    const Monitor& monitor) {
        constexpr double softening = 8;
        ml::Array values{.shape = {sentences.size(), 1}};
        for (const double positive : positivityOf(sentences, *checkpoint, *model, monitor)) {
            values.values.push_back(
                static_cast<float>(std::tanh(std::log(positive / std::max(1 - positive, 1e-9)) / softening)));
        }
        return values;
    };
}

Analyser addPretrainedAnalyser(Project& project, const QString& source, const Monitor& monitor) {
    const QString pinned = fetch({.source = source}, monitor);
    const Checkpoint checkpoint(pinned);
    std::ignore = positivityOfLabels(checkpoint);
    const QJsonObject model{{u"checkpoint"_s, pinned}, {u"fingerprint"_s, checkpoint.weights.fingerprint()}};
    QString name = shortSourceName(pinned);
    for (const Analyser& analyser : listAnalysers(project)) {
        if (loadAnalyserModel(project, analyser.id) == model) {
            return analyser;
        }
        name += analyser.name == name ? u' ' + checkpoint.weights.fingerprint() : QString();
    }
    return addAnalyser(project, name, Tr::tr("Its probability of being positive is cut into five classes."),
                       model);
}

bool isPretrained(const QJsonObject& analyserModel) {
    return analyserModel.contains("checkpoint"_L1);
}

int sentimentClass(double positivity) {
    return 1 + static_cast<int>(std::ranges::count_if(std::array{0.2, 0.4, 0.6, 0.8},
                                                      [&](double edge) { return positivity > edge; }));
}

Measure classifyingMeasure(const QJsonObject& analyserModel) {
    const auto checkpoint = std::make_shared<const Checkpoint>(analyserModel["checkpoint"_L1].toString());
    return [checkpoint, model = classifierOf(*checkpoint, {})](const QString& ending, int /*index*/) {
        return Measured{.score = static_cast<double>(
                            sentimentClass(positivityOf({ending}, *checkpoint, *model, {}).front()))};
    };
}

Measure pretrainedMeasure(Project& project, const QJsonObject& analyserModel, DatasetId dataset,
                          std::span<const Item> items, const Monitor& monitor) {
    const QString analysis = "sentiment "_L1 + analyserModel["fingerprint"_L1].toString();
    QJsonObject positivity = loadAnalysis(project, dataset, analysis).value_or(QJsonObject());
    QStringList unknown = sentencesOf(items, false);
    unknown.removeIf([&](const QString& ending) { return positivity.contains(ending); });
    unknown.removeDuplicates();
    unknown.sort(); // A JSON object is a sorted list, which is quick to fill only in order.
    if (!unknown.isEmpty()) {
        classify(analyserModel, unknown, positivity,
                 monitor.part(0, 1, Tr::tr("Classifying the endings’ sentiment")));
        saveAnalysis(project, dataset, analysis, positivity);
    }
    return [positivity](const QString& ending, int /*index*/) {
        return Measured{.score = static_cast<double>(sentimentClass(positivity[ending].toDouble(0.5)))};
    };
}

} // namespace epilogue
