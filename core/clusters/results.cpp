#include "core/clusters/results.h"

#include "core/base/files.h"
#include "core/base/indices.h"
#include "core/clusters/matrix.h"
#include "core/data/delimited.h"
#include "core/models/safetensors.h"
#include "core/project/analyses.h"
#include "core/project/datasets.h"

#include <QJsonArray>

namespace epilogue {
namespace {

constexpr QLatin1StringView analysisName("clusters");

QJsonArray toArray(const auto& numbers) {
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

bool isSound(const PlacedStories& placed, int items) {
    const auto matrixOf = [&](const ml::Array& array) {
        return array.shape.size() == 2 && array.shape.front() == items && array.shape.back() > 0 &&
               columnsOf(array).allFinite();
    };
    const std::vector<std::int64_t>& endings = placed.endings.shape;
    return matrixOf(placed.memberships) && matrixOf(placed.components) && matrixOf(placed.map) &&
           placed.map.shape.back() == 2 && endings.size() == 3 && endings.front() == items &&
           endings.back() == placed.clusters();
}

} // namespace

std::span<const float> PlacedStories::membershipsOf(int story) const {
    return std::span(memberships.values).subspan(static_cast<std::size_t>(story) * clusters(), clusters());
}

std::span<const float> PlacedStories::membershipsWith(int story, int ending) const {
    return ending < endings.shape[1]
               ? std::span(endings.values)
                     .subspan(((story * endings.shape[1]) + ending) * clusters(), clusters())
               : std::span<const float>();
}

int PlacedStories::clusterOf(int story) const {
    const std::span<const float> own = membershipsOf(story);
    return static_cast<int>(std::ranges::max_element(own) - own.begin());
}

std::vector<int> PlacedStories::labels() const {
    std::vector<int> all = allIndices(count());
    std::ranges::transform(all, all.begin(), std::bind_front(&PlacedStories::clusterOf, this));
    return all;
}

std::vector<int> PlacedStories::membersOf(int cluster, Order order) const {
    std::vector<int> members = allIndices(count());
    std::erase_if(members, [&](int story) { return clusterOf(story) != cluster; });
    Eigen::VectorXf direction = Eigen::VectorXf::Zero(order == Order::Typical ? components.shape.back() : 0);
    for (const int story : order == Order::Typical ? members : std::vector<int>()) {
        direction += columnsOf(components).col(story);
    }
    const auto keyOf = [&](int story) {
        if (order == Order::Typical) {
            return -columnsOf(components).col(story).normalized().dot(direction);
        }
        std::vector<float> others(membershipsOf(story).begin(), membershipsOf(story).end());
        const float own = std::exchange(others[cluster], 0.0F);
        return order == Order::Membership ? -own : own - std::ranges::max(others);
    };
    std::vector<std::pair<float, int>> ranked(members.size());
    std::ranges::transform(members, ranked.begin(),
                           [&](int story) { return std::pair(keyOf(story), story); });
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, members.begin(), &std::pair<float, int>::second);
    return members;
}

std::vector<int> PlacedStories::nearestTo(int story, int most) const {
    const auto points = columnsOf(components);
    const Eigen::RowVectorXf distances = (points.colwise() - points.col(story)).colwise().squaredNorm();
    std::vector<int> others = allIndices(count());
    others.erase(others.begin() + story);
    const auto end = others.begin() + std::min<std::ptrdiff_t>(most, std::ssize(others));
    std::ranges::partial_sort(others, end, {}, [&](int other) { return distances[other]; });
    return {others.begin(), end};
}

QJsonObject ClusterChecks::toJson() const {
    QJsonArray points;
    for (const SweepPoint& point : sweep) {
        points.append(QJsonObject{{u"k"_s, point.clusters}, {u"silhouette"_s, point.silhouette}});
    }
    return {{u"silhouette"_s, silhouette},
            {u"silhouette_in_embedding"_s, ownSilhouette},
            {u"kmeans_sizes"_s, toArray(plainSizes)},
            {u"kmeans_silhouette"_s, plainSilhouette},
            {u"rand_with_kmeans"_s, agreementWithPlain},
            {u"kmeans_rand_between_seeds"_s, plainAgreementBetweenSeeds},
            {u"rand_with_other_seeds"_s, toArray(agreementWithOtherSeeds)},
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
    for (const QJsonValue agreement : json["rand_with_other_seeds"_L1].toArray()) {
        checks.agreementWithOtherSeeds.push_back(agreement.toDouble());
    }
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

void savePlacedStories(Project& project, RunId run, DatasetId dataset, const PlacedStories& placed) {
    saveClusterResult(project, run, dataset,
                      toSafetensors({{"memberships", placed.memberships},
                                     {"components", placed.components},
                                     {"map", placed.map},
                                     {"endings", placed.endings}}));
}

std::optional<PlacedStories> loadPlacedStories(Project& project, RunId run, DatasetId dataset) {
    const std::optional<QByteArray> bytes = loadClusterResult(project, run, dataset);
    if (!bytes) {
        return std::nullopt;
    }
    ml::Weights arrays = fromSafetensors(*bytes);
    PlacedStories placed{.memberships = std::move(arrays["memberships"]),
                         .components = std::move(arrays["components"]),
                         .map = std::move(arrays["map"]),
                         .endings = std::move(arrays["endings"])};
    if (!isSound(placed, datasetWithId(project, dataset).items)) {
        throw Error(Tr::tr("The stored clusters are damaged."));
    }
    return placed;
}

QString clusterName(const Clustering& clustering, const std::map<int, ClusterNote>& notes, int cluster) {
    const auto note = notes.find(cluster);
    if (note != notes.end() && !note->second.name.isEmpty()) {
        return note->second.name;
    }
    return cluster < std::ssize(clustering.cards) ? clustering.cards[cluster].words.mid(0, 3).join(", "_L1)
                                                  : QString();
}

int exportAssignments(Project& project, const Run& run, DatasetId dataset, const QString& path) {
    if (!path.endsWith(".csv"_L1, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("Assignments are exported as CSV, so the name %1 must end in .csv.").arg(path));
    }
    const std::optional<Clustering> clustering = loadClustering(project, run);
    const std::optional<PlacedStories> placed = loadPlacedStories(project, run.id, dataset);
    if (!clustering || !placed) {
        throw Error(Tr::tr("Run %1 has not put this dataset into clusters.").arg(numberOf(run.id)));
    }
    const std::map<int, ClusterNote> notes = loadClusterNotes(project, run.id);
    std::map<int, QString> arcs = loadArcs(project, dataset);
    QStringList header = u"id cluster name arc x y"_s.split(u' ');
    for (int cluster = 1; cluster <= placed->clusters(); ++cluster) {
        header.append(u"q%1"_s.arg(cluster));
    }
    QString text = delimitedLine(header, u',');
    for (int story = 0; const Item& item : loadItems(project, dataset)) {
        const int cluster = placed->clusterOf(story);
        QStringList cells{item.id, QString::number(cluster + 1), clusterName(*clustering, notes, cluster),
                          arcs[story]};
        const auto number = [](float value) { return QString::number(value, 'f', 5); };
        std::ranges::transform(columnsOf(placed->map).col(story), std::back_inserter(cells), number);
        std::ranges::transform(placed->membershipsOf(story++), std::back_inserter(cells), number);
        text += delimitedLine(cells, u',');
    }
    writeAtomically(path, [&](QIODevice& file) { file.write(forSpreadsheets(text)); });
    return placed->count();
}

} // namespace epilogue
