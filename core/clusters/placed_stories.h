// The clusters that the stories of one dataset fell into, as they are stored and asked about.
#pragma once

#include "core/ml/weights.h"
#include "core/project/ids.h"
#include "core/project/project.h"

#include <optional>
#include <span>

namespace epilogue {

/// Each array has a row for each item.
struct PlacedStories {
    ml::Array memberships; ///< Equation 1's q.
    ml::Array components;
    ml::Array map;
    ml::Array endings; ///< Items x endings x clusters: q with each ending. Empty for a corpus.

    [[nodiscard]] int count() const { return static_cast<int>(memberships.shape.front()); }
    [[nodiscard]] int clusters() const { return static_cast<int>(memberships.shape.back()); }
    [[nodiscard]] std::span<const float> membershipsOf(int story) const;
    /// Empty for a corpus. An item with fewer endings than others repeats its last.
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

void savePlacedStories(Project& project, RunId run, DatasetId dataset, const PlacedStories& placed);
/// Throws if they are damaged.
[[nodiscard]] std::optional<PlacedStories> loadPlacedStories(Project& project, RunId run, DatasetId dataset);

} // namespace epilogue
