#include "core/clusters/cards.h"
#include "core/clusters/kmeans.h"
#include "core/clusters/quality.h"
#include "core/clusters/story_space.h"
#include "core/clusters/umap.h"
#include "core/ml/deep_clustering.h"
#include "core/ml/neighbours.h"
#include "tests/support/testing.h"
#include "tests/support/topics.h"

#include <cmath>
#include <numbers>

namespace epilogue::test {
namespace {

std::vector<int> inTurn(int count, int kinds) {
    std::vector<int> labels(count);
    std::ranges::generate(labels, [&, next = 0]() mutable { return next++ % kinds; });
    return labels;
}

TEST(Dec, HasTheKnownAssignmentsTargetsAndDivergence) {
    const ml::DecTerms terms =
        ml::decTerms({.shape = {3, 1}, .values = {0, 1, 3}}, {.shape = {2, 1}, .values = {0, 3}});
    EXPECT_THAT(terms.q.values,
                Pointwise(DoubleNear(1e-6), {0.909091, 0.090909, 0.714286, 0.285714, 0.090909, 0.909091}));
    EXPECT_THAT(terms.p.values,
                Pointwise(DoubleNear(1e-6), {0.986842, 0.013158, 0.824176, 0.175824, 0.007444, 0.992556}));
    EXPECT_NEAR(terms.divergence, 0.156685, 1e-6);
}

TEST(Dec, GradientsAreEquations4And5) {
    const ml::Array points = blobs(7, 2, 2);
    const ml::Array centres{.shape = {3, 2}, .values = {0, 1, 4, -2, -3, 3}};
    const ml::DecTerms terms = ml::decTerms(points, centres);
    std::vector<double> ofPoints(14);
    std::vector<double> ofCentres(6);
    for (std::size_t i = 0; i < 7; ++i) {
        for (std::size_t j = 0; j < 3; ++j) {
            const std::array<double, 2> apart{points.values[2 * i] - centres.values[2 * j],
                                              points.values[(2 * i) + 1] - centres.values[(2 * j) + 1]};
            for (std::size_t axis = 0; axis < 2; ++axis) {
                const double term = 2 * (terms.p.values[(3 * i) + j] - terms.q.values[(3 * i) + j]) *
                                    apart.at(axis) / (1 + (apart[0] * apart[0]) + (apart[1] * apart[1]));
                ofPoints[(2 * i) + axis] += term;
                ofCentres[(2 * j) + axis] -= term;
            }
        }
    }
    EXPECT_THAT(terms.pointGradients.values, Pointwise(DoubleNear(1e-6), ofPoints));
    EXPECT_THAT(terms.centreGradients.values, Pointwise(DoubleNear(1e-6), ofCentres));
}

TEST(Dec, ACollapseIsNeverTakenForConvergence) {
    const auto endWith = [](const ml::Array& points, float secondCentre) {
        const ml::RowSource rows{.count = 8, .read = [&](std::span<const int>) { return points; }};
        return ml::DeepClusterer(2, {.layers = {8, 1}})
            .selfTrain(rows, {.shape = {2, 1}, .values = {0, secondCentre}}, {}, [](const auto&) {});
    };
    EXPECT_EQ(endWith({.shape = {8, 2}, .values = std::vector(16, 1.0F)}, 1), ml::DecEnd::ConstantEmbedding);
    EXPECT_EQ(endWith(blobs(8, 2, 2), 1000), ml::DecEnd::EmptyCluster);
}

TEST(KMeans, RecoversBlobsAndKeepsPinnedRows) {
    const ml::Array points = blobs(200, 6, 4);
    EXPECT_EQ(adjustedRand(kMeans(points, {.clusters = 4}).labels, inTurn(200, 4)), 1);
    const std::vector<int> labels =
        kMeans(points, {.clusters = 4, .pinned = {{3, 0}, {7, 0}, {1, 1}}}).labels;
    EXPECT_EQ(labels[11], 0);
    EXPECT_EQ(labels[5], 1);
    EXPECT_NEAR(kMeans({.shape = {4, 1}, .values = {0, 2, 10, 14}}, {.clusters = 2}).inertia, 10, 1e-4);
}

// The values are scikit-learn's.
TEST(ClusterQuality, AdjustedRandAndSilhouette) {
    EXPECT_NEAR(adjustedRand(std::vector{0, 0, 0, 1, 1, 1}, std::vector{0, 0, 1, 1, 2, 2}), 0.242424, 1e-6);
    EXPECT_NEAR(silhouette({.shape = {5, 1}, .values = {0, 2, 5, 9, 20}}, std::vector{0, 0, 1, 1, 3}),
                0.362857, 1e-6);
}

TEST(StoryVectors, OtherLengthsAreResampledToFive) {
    EXPECT_THAT(storyVector(std::vector<float>{1, 2, 3, 4, 5}, 1), ElementsAre(1, 2, 3, 4, 5));
    EXPECT_THAT(storyVector(std::vector<float>{1, 10, 3, 30}, 2),
                ElementsAre(1, 10, 1, 10, 2, 20, 3, 30, 3, 30));
    EXPECT_THAT(storyVector(std::vector<float>{0, 2, 4, 6, 8, 10, 12, 14, 16, 18}, 1),
                ElementsAre(1, 5, 9, 13, 17));
}

TEST(StorySpace, DropsTheTopComponentAndScalesWhatIsLeft) {
    ml::Array rows{.shape = {4, 2}, .values = {110, 1, 90, 1, 110, -1, 90, -1}};
    const std::optional<StorySpace> space = StorySpace::fit(rows, 1, {});
    ASSERT_TRUE(space);
    space->normalise(rows); // NOLINT(bugprone-unchecked-optional-access)
    const double root = std::numbers::sqrt2;
    EXPECT_THAT(rows.values, Pointwise(DoubleNear(1e-4), {0.0, root, 0.0, root, 0.0, -root, 0.0, -root}));
    EXPECT_FALSE(StorySpace::fit(rows, 1, {}));
}

TEST(Neighbours, AreTheNearestInOrder) {
    const ml::Neighbours found = ml::nearestNeighbours({.shape = {1, 2}, .values = {1, 1}},
                                                       {.shape = {3, 2}, .values = {9, 9, 4, 5, 1, 2}}, 2);
    EXPECT_THAT(found.rows, ElementsAre(2, 1));
    EXPECT_THAT(found.distances, ElementsAre(1, 5));
}

TEST(Umap, PartsBlobsThatTheFirstTwoComponentsMix) {
    ml::Array points = blobs(600, 12, 6);
    for (std::size_t first = 0; first < points.values.size(); first += 12) {
        points.values[first] = std::sin(static_cast<float>(first));
        points.values[first + 1] = std::cos(static_cast<float>(first * 7));
    }
    const ml::Array map = umap(points);
    EXPECT_LT(silhouette(firstTwoComponents(points), inTurn(600, 6)), 0.1);
    EXPECT_GT(silhouette(map, inTurn(600, 6)), 0.6);
    EXPECT_EQ(umap(points), map);
    EXPECT_GT(silhouette(addToMap(points, points, map), inTurn(600, 6)), 0.6);
}

TEST(Cards, HoldDistinctiveWordsButNoNames) {
    std::vector<Item> stories = topicalStories(90, 1);
    for (std::size_t index = 0; index < stories.size(); index += 3) {
        stories[index].endings = {u"Ada was happy at Easter."_s};
    }
    const std::vector<ClusterCard> cards = makeCards(stories, inTurn(90, 3), 3);
    EXPECT_THAT(cards[0].words,
                testing::UnorderedElementsAreArray(u"dog cat leash bone fur paw happy easter"_s.split(u' ')));
    EXPECT_THAT(cards[0].byPosition[4],
                AllOf(testing::Contains(u"happy"_s), testing::Not(testing::Contains(u"ada"_s))));
    EXPECT_GT(cards[0].sentiment[4], 0.5);
    EXPECT_EQ(cards[0].sentiment[0], 0);
    EXPECT_EQ(cards[1].size, 30);
}

} // namespace
} // namespace epilogue::test
