// A finished clustering applied to other stories: where they belong, and which ending makes one typical.
#pragma once

#include "core/clusters/clustering_options.h"
#include "core/clusters/results.h"
#include "core/clusters/story_space.h"
#include "core/features/vectoriser.h"
#include "core/ml/deep_clustering.h"
#include "core/runs/model.h"

namespace epilogue {

class ClusterModel : public Scorer {
public:
    [[nodiscard]] static Artifacts artifactsOf(const StorySpace& space, const ml::DeepClusterer& network);

    ClusterModel(const ClusteringOptions& options, const Artifacts& artifacts, ml::Device device);

    /// The paper does not say how. The score is minus the distance to the nearest centre, or the highest q.
    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override;
    /// All but the map.
    [[nodiscard]] PlacedStories place(std::span<const Item> items, const Monitor& monitor) const;

private:
    /// Normalised, with a row for each ending of each item.
    [[nodiscard]] ml::Array vectorsOf(std::span<const Item> items) const;

    StoryVectoriser m_vectoriser;
    StorySpace m_space;
    ml::DeepClusterer m_network;
    bool m_choosesByMembership;
};

/// Puts a dataset into a run's clusters and onto its map, and stores that.
void placeDataset(Project& project, RunId run, DatasetId dataset, const Monitor& monitor = {});

} // namespace epilogue
