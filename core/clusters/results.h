// What a clustering found, as it is stored and read back.
#pragma once

#include "core/clusters/cards.h"
#include "core/ml/weights.h"
#include "core/project/clusterings.h"
#include "core/project/run.h"

namespace epilogue {

/// Where a clustering puts the stories of one dataset. Each array has a row for each item.
struct PlacedStories {
    ml::Array memberships; ///< Equation 1's q.
    ml::Array components;
    ml::Array map;
    ml::Array endings; ///< Items x endings x clusters: q with each ending. Empty for a corpus.

    [[nodiscard]] int count() const { return static_cast<int>(memberships.shape.front()); }
    [[nodiscard]] int clusters() const { return static_cast<int>(memberships.shape.back()); }
    [[nodiscard]] std::span<const float> membershipsOf(int story) const;
    /// Empty if the item has no such ending.
    [[nodiscard]] std::span<const float> membershipsWith(int story, int ending) const;
    [[nodiscard]] int clusterOf(int story) const;
    [[nodiscard]] float confidenceOf(int story) const { return membershipsOf(story)[clusterOf(story)]; }
    [[nodiscard]] std::vector<int> labels() const;

    enum class Order : std::uint8_t {
        Typical,    ///< Closest in direction to the members' mean. Self-training leaves most with one
                    ///< membership.
        Membership, ///< The highest first.
        Borderline, ///< The least lead over another cluster first.
    };
    [[nodiscard]] std::vector<int> membersOf(int cluster, Order order) const;
    /// By distance between principal components, the nearest first.
    [[nodiscard]] std::vector<int> nearestTo(int story, int most) const;
};

struct SweepPoint {
    int clusters = 0;
    double silhouette = 0;
};

/// Silhouettes are among the principal components, where neither method was trained to look good.
struct ClusterChecks {
    double silhouette = 0;
    double ownSilhouette = 0;    ///< In the learned embedding.
    std::vector<int> plainSizes; ///< Plain is k-means on the principal components.
    double plainSilhouette = 0;
    double agreementWithPlain = 0;
    double plainAgreementBetweenSeeds = 0;
    std::vector<double> agreementWithOtherSeeds;
    std::vector<SweepPoint> sweep;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static ClusterChecks fromJson(const QJsonValue& json);
};

struct Clustering {
    std::vector<ClusterCard> cards;
    std::optional<ClusterChecks> checks; ///< These two come after the clusters themselves.
    bool mappedByUmap = false;
};

void saveClustering(Project& project, const Run& run, const Clustering& clustering);
[[nodiscard]] std::optional<Clustering> loadClustering(Project& project, const Run& run);

void savePlacedStories(Project& project, RunId run, DatasetId dataset, const PlacedStories& placed);
/// Throws if they are damaged.
[[nodiscard]] std::optional<PlacedStories> loadPlacedStories(Project& project, RunId run, DatasetId dataset);

/// The user's name for it, or else its first words.
[[nodiscard]] QString clusterName(const Clustering& clustering, const std::map<int, ClusterNote>& notes,
                                  int cluster);

/// A CSV row for each story: its cluster, arc, place on the map and memberships. Returns how many.
int exportAssignments(Project& project, const Run& run, DatasetId dataset, const QString& path);

} // namespace epilogue
