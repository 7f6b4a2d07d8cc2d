#include "core/atlas/phrases.h"
#include "core/atlas/theme_tree.h"
#include "core/base/indices.h"
#include "core/clusters/quality.h"
#include "core/features/masking.h"
#include "core/ml/lstm_model.h"
#include "core/stats/mutual_information.h"
#include "core/stats/significance.h"
#include "tests/support/testing.h"
#include "tests/support/topics.h"

namespace epilogue::test {
namespace {

std::vector<int> cyclicLabels(int count, int period) {
    std::vector<int> labels = allIndices(count);
    std::ranges::for_each(labels, [&](int& label) { label %= period; });
    return labels;
}

TEST(Consensus, FindsRealGroupsAsStableAndNoiseAsNot) {
    const Consensus real = findConsensus(blobs(600, 20, 4), {.groups = 4});
    EXPECT_EQ(adjustedRand(real.labels, cyclicLabels(600, 4)), 1);
    EXPECT_GT(std::ranges::min(real.stability), 0.9);
    EXPECT_GT(std::ranges::min(real.firmness), 0.9);
    const Consensus noise = findConsensus(ml::randomVectors(600, 20, 1, 1), {.groups = 4});
    EXPECT_LT(std::ranges::max(noise.stability), 0.45);
    EXPECT_EQ(noise.labels,
              findConsensus(ml::randomVectors(600, 20, 1, 1), {.groups = 4, .threads = 3}).labels);
    EXPECT_NE(noise.labels, findConsensus(ml::randomVectors(600, 20, 1, 1), {.groups = 4, .seed = 2}).labels);
}

TEST(ThemeTree, RecoversNestedGroups) {
    constexpr int count = 540; // Four themes of so many stories are each split in three.
    ml::Array vectors = blobs(count, 60, 12);
    const ml::Array coarse = ml::randomVectors(4, 60, 20, 3);
    for (std::size_t index = 0; index < vectors.values.size(); ++index) {
        vectors.values[index] += coarse.values[index % coarse.values.size()];
    }
    AtlasStories stories{.positions = allIndices(count)};
    if (const auto space = StorySpace::fit(vectors, 0, {})) {
        stories.components = directionsIn(*space, vectors, 50);
    }
    const Atlas atlas{.themes = growThemes(vectors, stories, {.groups = 4})};
    EXPECT_EQ(adjustedRand(stories.labelsAt(0), cyclicLabels(count, 4)), 1);
    EXPECT_EQ(adjustedRand(stories.labelsAt(1), cyclicLabels(count, 12)), 1);
    EXPECT_GT(atlas.stabilityAt(1), 0.9);
    EXPECT_LT(atlas.stabilityAt(2), 0.55) << "The third level has nothing to find.";
    for (const auto& [first, second, third] : stories.themes) {
        ASSERT_EQ(atlas.themes[third].parent, second);
        ASSERT_EQ(atlas.themes[second].parent, first);
    }
    const AtlasStories again{.themes = nearestThemes(vectors, atlas, themeMeans(vectors, atlas, stories))};
    EXPECT_EQ(again.labelsAt(1), stories.labelsAt(1));
}

TEST(ThemeChecks, SuggestTheTrueNumberOfGroupsAndNoneForNoise) {
    EXPECT_EQ(steadierThemeCount(blobs(300, 20, 5), {.groups = 9, .trials = 20}), 5);
    EXPECT_EQ(steadierThemeCount(ml::randomVectors(300, 20, 1, 1), {.groups = 9, .trials = 20}),
              std::nullopt);
}

TEST(ThemeChecks, AgreeWithScikitLearnAndSciPy) {
    const std::vector first{0, 0, 0, 1, 1, 1, 2, 2, 2, 2};
    EXPECT_NEAR(adjustedMutualInformation(first, std::vector{0, 0, 1, 1, 1, 1, 0, 3, 3, 3}), 0.4772899900,
                1e-9);
    EXPECT_NEAR(adjustedMutualInformation(first, first), 1, 1e-9);
    EXPECT_EQ(adjustedMutualInformation(std::vector(10, 0), std::vector(10, 0)), 0);
    EXPECT_NEAR(fisherExact(3, 40, 20, 70), 0.0132854459, 1e-9);
    EXPECT_EQ(fisherExact(0, 0, 3, 9), 1);
}

TEST(Masking, TurnsPeopleIntoTheyAndLeavesThings) {
    std::vector<Item> corpus(
        10, {.plot = {u"Ada's dog met Will in Oslo."_s, u"Ada will pay the bill at Christmas."_s,
                      u"Will was with Ada."_s, u"Christmas was on its way."_s,
                      u"They will go on Christmas, and will eat, and will sing, and will rest."_s},
             .endings = {u"Luckily, it ended."_s}});
    const Mask mask(Mask(corpus, {}).toBytes());
    EXPECT_EQ(mask(u"Ada’s dog met Will in Oslo. Will was glad. Will she pay Mr. Zed Quux?"_s).toStdString(),
              "their dog met they in Oslo. they was glad. Will they pay they?");
    EXPECT_EQ(mask(u"Luckily, I'm in the US with my dog at Christmas."_s).toStdString(),
              "Luckily, they're in the US with their dog at Christmas.");
    EXPECT_EQ(Mask()(u"He meets Ada"_s).toStdString(), "they meets Ada");
}

QStringList tellingOfFirstHalf(const QStringList& texts, PhraseIndex::Evidence evidence) {
    const PhraseIndex index(texts);
    const PhraseIndex::Tally half = index.tally(allIndices(texts.size() / 2));
    const std::array rest{index.tally(allIndices(texts.size())).without(half)};
    QStringList phrases;
    std::ranges::transform(index.telling(half, rest, evidence, 5), std::back_inserter(phrases),
                           &TellingPhrase::text);
    return phrases;
}

TEST(Phrases, AreWordsOrPairsInEnglishAndChinese) {
    const auto of = [](const QString& first, const QString& second) {
        return tellingOfFirstHalf(QStringList(20, first) + QStringList(20, second),
                                  PhraseIndex::Evidence::Tested);
    };
    EXPECT_THAT(of(u"The ice cream was at home. She bakes and is baking."_s, u"The dog was at home."_s),
                ElementsAre(u"ice cream"_s, u"bakes"_s));
    EXPECT_THAT(of(u"他今天去了医院，在看医生。"_s, u"她今天去了学校。"_s),
                ElementsAre(u"看医生"_s, u"医院"_s));
}

TEST(Phrases, TestedOnesAreNotFoundInRandomHalves) {
    Random random(1);
    int found = 0;
    for (int round = 0; round < 40; ++round) {
        QStringList texts(200);
        for (int word = 0; word < 4000; ++word) {
            texts[word % 200] += u"w%1. "_s.arg(random.below(300));
        }
        EXPECT_FALSE(tellingOfFirstHalf(texts, PhraseIndex::Evidence::Descriptive).isEmpty());
        found += tellingOfFirstHalf(texts, PhraseIndex::Evidence::Tested).isEmpty() ? 0 : 1;
    }
    EXPECT_LE(found, 2);
}

} // namespace
} // namespace epilogue::test
