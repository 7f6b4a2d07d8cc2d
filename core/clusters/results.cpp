#include "core/clusters/results.h"

#include "core/base/json_numbers.h"
#include "core/project/analyses.h"

namespace epilogue {
namespace {

constexpr QLatin1StringView analysisName("clusters");

} // namespace

QJsonObject ClusterChecks::toJson() const {
    QJsonArray points;
    for (const SweepPoint& point : sweep) {
        points.append(QJsonObject{{u"k"_s, point.clusters}, {u"silhouette"_s, point.silhouette}});
    }
    return {{u"silhouette"_s, silhouette},
            {u"silhouette_in_embedding"_s, ownSilhouette},
            {u"kmeans_sizes"_s, jsonOf(plainSizes)},
            {u"kmeans_silhouette"_s, plainSilhouette},
            {u"rand_with_kmeans"_s, agreementWithPlain},
            {u"kmeans_rand_between_seeds"_s, plainAgreementBetweenSeeds},
            {u"rand_with_other_seeds"_s, jsonOf(agreementWithOtherSeeds)},
            {u"sweep"_s, points}};
}

ClusterChecks ClusterChecks::fromJson(const QJsonValue& json) {
    ClusterChecks checks{.silhouette = json["silhouette"_L1].toDouble(),
                         .ownSilhouette = json["silhouette_in_embedding"_L1].toDouble(),
                         .plainSilhouette = json["kmeans_silhouette"_L1].toDouble(),
                         .agreementWithPlain = json["rand_with_kmeans"_L1].toDouble(),
                         .plainAgreementBetweenSeeds = json["kmeans_rand_between_seeds"_L1].toDouble()};
    for (const QJsonValue size : json["kmeans_sizes"_L1].toArray()) {
        checks.plainSizes.push_back(size.toInt());
    }
    checks.agreementWithOtherSeeds = numbersIn(json["rand_with_other_seeds"_L1].toArray());
    for (const QJsonValue point : json["sweep"_L1].toArray()) {
        checks.sweep.push_back(
            {.clusters = point["k"_L1].toInt(), .silhouette = point["silhouette"_L1].toDouble()});
    }
    return checks;
}

void saveClustering(Project& project, const Run& run, const Clustering& clustering) {
    QJsonArray cards;
    std::ranges::transform(clustering.cards, std::back_inserter(cards), &ClusterCard::toJson);
    saveAnalysis(project, {.run = run.id, .dataset = run.spec.train}, analysisName,
                 {{u"cards"_s, cards},
                  {u"checks"_s, clustering.checks ? QJsonValue(clustering.checks->toJson()) : QJsonValue()},
                  {u"umap"_s, clustering.mappedByUmap}});
}

std::optional<Clustering> loadClustering(Project& project, const Run& run) {
    const std::optional<QJsonObject> json =
        loadAnalysis(project, {.run = run.id, .dataset = run.spec.train}, analysisName);
    if (!json) {
        return std::nullopt;
    }
    Clustering clustering{.mappedByUmap = json->value("umap"_L1).toBool()};
    for (const QJsonValue card : json->value("cards"_L1).toArray()) {
        clustering.cards.push_back(ClusterCard::fromJson(card));
    }
    if (json->value("checks"_L1).isObject()) {
        clustering.checks = ClusterChecks::fromJson(json->value("checks"_L1));
    }
    return clustering;
}

QString clusterName(const Clustering& clustering, const std::map<int, ClusterNote>& notes, int cluster) {
    const auto note = notes.find(cluster);
    if (note != notes.end() && !note->second.name.isEmpty()) {
        return note->second.name;
    }
    return cluster < std::ssize(clustering.cards) ? clustering.cards[cluster].words.mid(0, 3).join(", "_L1)
                                                  : QString();
}

} // namespace epilogue
