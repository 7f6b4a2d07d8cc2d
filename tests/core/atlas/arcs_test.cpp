#include "core/atlas/atlas_wording.h"
#include "core/base/indices.h"
#include "core/runs/twins.h"
#include "tests/support/checkpoints.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

TEST(ArcShapes, AreNamedByTheirLargeMoves) {
    for (const auto& [arc, name] : std::initializer_list<std::pair<Arc, const char*>>{
             {{0, 0, 0, 0, 0.6F}, "rise"},
             {{-1, 0, -0.4F, 0.5F, 1}, "rise"},
             {{0.8F, 0, 0, 0, 0}, "fall"},
             {{0, -0.7F, -0.7F, 0, 0.2F}, "fall then rise"},
             {{0, 0, 0, 0.5F, 0}, "rise then fall"},
             {{0, 0.5F, 0, 0, 0.6F}, "rise, fall, rise"},
             {{0.5F, 0, 0.5F, 0.5F, -0.1F}, "fall, rise, fall"},
             {{1, -1, 1, -1, 1}, "zigzag"},
             {{0.5F, 0.7F, 0.5F, 0.7F, 0.5F}, "flat"}}) {
        EXPECT_EQ(keyOf(shapeOf(arc)).toStdString(), name);
    }
    EXPECT_EQ(arcOf(std::vector{-1.0F, 1.0F}), (Arc{-1, -1, 0, 1, 1}));
    EXPECT_EQ(shapeOf(arcOf({})), ArcShape::Flat);
}

/// Story i is in theme i % 4. Its sentences are noise, on a slope in the first `sloping` themes.
AtlasStories noisyStories(int count, int sloping, std::uint64_t seed) {
    Random random(seed);
    AtlasStories stories{.positions = allIndices(count)};
    for (int story = 0; story < count; ++story) {
        std::vector<float> sentences(storyPositions);
        for (float place = -2; float& value : sentences) {
            value = static_cast<float>(random.fraction() - 0.5) + (story % 4 < sloping ? 0.25F * place++ : 0);
        }
        stories.themes.push_back({story % 4, 4, 5});
        stories.arcs.push_back({.arc = arcOf(sentences), .shuffled = shuffledShapes(sentences, random)});
    }
    return stories;
}

TEST(ArcShapes, NoiseHasRisesAndFallsButNoFinding) {
    int sharesFound = 0;
    int cellsFound = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const AtlasStories stories = noisyStories(400, 0, seed);
        const std::vector<ShapeSummary> shapes = summariseShapes(stories, stories.positions);
        EXPECT_GT(shapes.front().share + shapes[1].share, 0.08);
        sharesFound += std::ranges::any_of(shapes, &ShapeSummary::verdict) ? 1 : 0;
        cellsFound +=
            std::ranges::any_of(shapesByTheme(stories, allIndices(4)) | std::views::join, &ShapeCell::verdict)
                ? 1
                : 0;
    }
    EXPECT_LE(sharesFound, 9);
    EXPECT_LE(cellsFound, 9);
}

TEST(ArcShapes, APlantedRiseStandsOutInItsTheme) {
    const AtlasStories stories = noisyStories(800, 1, 1);
    EXPECT_THAT(shapesConclusion(summariseShapes(stories, stories.positions)).toStdString(),
                HasSubstr("most favours “rise”"));
    const auto cells = shapesByTheme(stories, allIndices(4));
    EXPECT_EQ(cells[0].front().verdict, 1);
    EXPECT_EQ(cells[1].front().verdict, -1);
    EXPECT_EQ(cells[0].front().share, static_cast<double>(cells[0].front().rows.size()) / 200);
}

/// The plot turns happy or sad. The right ending follows it or, if not `follows`, goes its own way.
std::vector<Item> moodyItems(int count, std::uint64_t seed, bool follows) {
    const QStringList moods{u"It was wonderful, number %1."_s, u"It was horrible, number %1."_s};
    Random random(seed);
    std::vector<Item> items;
    for (int index = 0; index < count; ++index) {
        const auto any = [&] { return static_cast<int>(random.below(2)); };
        const int mood = any();
        const int name = static_cast<int>(seed * 1000) + index;
        items.push_back({.id = QString::number(index),
                         .plot = {u"Day %1 began."_s.arg(name), moods[any()].arg(name), u"Time passed."_s,
                                  moods[mood].arg(name)},
                         .endings = {moods[0].arg(-name), moods[1].arg(-name)},
                         .answer = follows ? mood : any()});
    }
    return items;
}

class ArcModel : public WithRuns {
public:
    RunRequest request(bool follows) {
        return {.model = u"arc"_s,
                .settings = {{u"sentiment"_s, u"lexicon"_s}},
                .train = add("train", moodyItems(100, 1, follows)),
                .test = add("test", moodyItems(400, 2, follows))};
    }

    double accuracyOf(const RunRequest& wanted) {
        const epilogue::Run run = carryOut(wanted);
        EXPECT_EQ(run.status, RunStatus::Finished) << run.message.toStdString();
        return run.testAccuracy().value_or(Accuracy()).value();
    }
};

TEST_F(ArcModel, LearnsWhatOnlyThePlotTellsWhereItsTwinCannot) {
    const RunRequest whole = request(true);
    EXPECT_EQ(accuracyOf(whole), 1);
    EXPECT_TRUE(listRuns(project).front().plotSwap.value_or(PlotSwap()).usesPlot);
    EXPECT_NEAR(accuracyOf(twinOf(whole).value_or(whole)), 0.5, 0.08);
}

TEST_F(ArcModel, FindsNothingInRandomAnswers) {
    EXPECT_NEAR(accuracyOf(request(false)), 0.5, 0.08);
}

TEST_F(ArcModel, ACorpusTeachesWhatFewItemsDoNot) {
    std::vector<Item> few = moodyItems(10, 1, true);
    std::vector<Item> stories = moodyItems(300, 3, true);
    for (Item& item : few) { // Here the second sentence tells as much as the last, as it does nowhere else.
        item.plot[1] = item.plot[3];
    }
    for (Item& story : stories) {
        story.endings = {story.endings[answerOf(story)]};
        story.answer.reset();
    }
    RunRequest wanted = request(true);
    wanted.train = add("few", few);
    EXPECT_LT(accuracyOf(wanted), 0.9);
    wanted.corpus = add("corpus", stories);
    EXPECT_EQ(accuracyOf(wanted), 1);
}

TEST_F(ArcModel, FailsClearlyIfAllItemsShareTheirEndings) {
    std::vector<Item> items = moodyItems(10, 1, true);
    std::ranges::for_each(items, [shared = items.front().endings](Item& item) { item.endings = shared; });
    RunRequest wanted = request(true);
    wanted.train = add("shared", items);
    EXPECT_THAT(carryOut(wanted).message.toStdString(), HasSubstr("Fold 1 has nothing to learn from"));
}

TEST_F(ArcModel, TakesItsSentimentFromAClassifier) {
    RunRequest wanted = request(true);
    wanted.settings[u"sentiment"_s] = writeCheckpoint(folder.path("tiny"), ml::Family::Bert);
    const epilogue::Run run = carryOut(wanted);
    EXPECT_EQ(run.status, RunStatus::Finished) << run.message.toStdString();
    EXPECT_EQ(run.testAccuracy().value_or(Accuracy()).items, 400);
}

} // namespace
} // namespace epilogue::test
