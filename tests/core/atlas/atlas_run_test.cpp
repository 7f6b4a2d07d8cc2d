#include "core/atlas/atlas_export.h"
#include "core/atlas/atlas_space.h"
#include "core/atlas/atlas_wording.h"
#include "core/atlas/comparison.h"
#include "core/atlas/theme_tree.h"
#include "core/base/files.h"
#include "core/base/indices.h"
#include "core/clusters/entry.h"
#include "core/clusters/quality.h"
#include "core/features/whole_stories.h"
#include "core/project/slices.h"
#include "tests/support/checkpoints.h"
#include "tests/support/runs.h"
#include "tests/support/topics.h"

namespace epilogue::test {
namespace {

class Atlases : public WithRuns {
public:
    struct Mapped {
        epilogue::Run run;
        Atlas atlas;
        AtlasStories stories;
    };

    Mapped read(const epilogue::Run& run, DatasetId dataset) {
        const Atlas atlas = loadAtlas(project, run).value_or(Atlas());
        return {.run = run,
                .atlas = atlas,
                .stories = loadAtlasStories(project, run.id, dataset, atlas).value_or(AtlasStories())};
    }

    Mapped map(DatasetId dataset, const Settings& changes = {}, const Monitor& monitor = {}) {
        Settings settings{{u"features"_s, u"tfidf"_s}, {u"trials"_s, u"10"_s}};
        settings.insert(changes);
        return read(
            carryOut(
                {.model = atlasModel, .settings = settings, .seed = ++seed, .train = dataset, .test = test},
                monitor),
            dataset);
    }

    static double agreementWithTopics(const AtlasStories& stories) {
        std::vector<int> topics = stories.positions;
        std::ranges::for_each(topics, [](int& position) { position %= 3; });
        return topics.empty() ? 0 : adjustedRand(stories.labelsAt(0), topics);
    }

    DatasetId corpus = add("corpus", topicalStories(90, 1));
    std::optional<DatasetId> test;
    std::uint32_t seed = 0;
};

TEST_F(Atlases, FindNameAndExportTheTopics) {
    const DatasetId items = add("items", topicalStories(30, 2, 2));
    test = items;
    const auto [run, atlas, stories] = map(corpus);
    ASSERT_EQ(run.status, RunStatus::Finished) << run.message.toStdString();
    EXPECT_THAT(run.notes, IsEmpty());
    EXPECT_EQ(agreementWithTopics(stories), 1);
    EXPECT_THAT(atlas.themes[stories.themes[0][0]].phrases,
                testing::UnorderedElementsAreArray(u"dog cat leash bone fur paw"_s.split(u' ')));
    EXPECT_THAT(themesConclusion(atlas).toStdString(), HasSubstr("The first level is stable"));

    const AtlasStories placed = read(run, items).stories;
    EXPECT_EQ(placed.themes.at(4).front(), stories.themes[1].front());
    EXPECT_EQ(placed.arcs.at(4).byEnding.size(), 2);
    EXPECT_EQ(exportAtlas(project, run, items, folder.path("out.csv")), 30);
    EXPECT_THAT(readFile(folder.path("out.csv")).toStdString(),
                HasSubstr("id,cluster,name,arc,x,y,level2,level3,shape,"));
    EXPECT_THAT(map(corpus).atlas.seeds,
                ElementsAre(testing::Field(&SeedCheck::agreement, ElementsAre(1, testing::_, testing::_))));
}

TEST_F(Atlases, OfRandomWordsAreCalledArbitrary) {
    Random random(1);
    std::vector<Item> noise(200);
    for (int index = 0; Item& item : noise) {
        item = {.id = QString::number(index++), .plot = {u"It is in the box."_s}, .endings = {QString()}};
        for (int word = 0; word < 20; ++word) {
            item.endings.front() += u"the w%1 "_s.arg(random.below(150));
        }
    }
    const Mapped mapped = map(add("noise", noise));
    EXPECT_THAT(themesConclusion(mapped.atlas).toStdString(), HasSubstr("They may be arbitrary"));
    EXPECT_THAT(mapped.run.notes.filter("themes="_L1), IsEmpty());
}

TEST_F(Atlases, OfIndependentWordsAreCalledArbitraryThoughSomeWordsAreCommon) {
    Random random(1);
    std::vector<Item> noise(1500);
    for (int index = 0; Item& item : noise) {
        item = {.id = QString::number(index++), .plot = {u"It is in the box."_s}, .endings = {QString()}};
        for (int word = 0; word < 12; ++word) { // Zipf's law, from the twentieth word on.
            item.endings.front() += u"the w%1 "_s.arg(qRound(20 * std::pow(200, random.fraction())));
        }
    }
    const Mapped mapped = map(add("noise", noise));
    EXPECT_GT(mapped.atlas.stabilityAt(0),
              stabilityOfNoise(mapped.stories.components, {.groups = 10, .trials = 10}) + leadOverNoise);
    EXPECT_THAT(themesConclusion(mapped.atlas).toStdString(), HasSubstr("They may be arbitrary"));
    EXPECT_THAT(mapped.run.notes.filter("themes="_L1), IsEmpty());
}

TEST_F(Atlases, SayWhatTheirThemesFollow) {
    std::vector<Item> items = topicalStories(90, 1);
    for (int index = 0; Item& item : items) {
        item.fields = {{u"topic"_s, QString::number(index % 3)}, {u"writer"_s, QString::number(index % 2)}};
        item.plot.append(index++ % 3 == 0 ? u"She did."_s : u"He did."_s);
    }
    EXPECT_EQ(checksConclusion(map(add("fields", items)).atlas).toStdString(),
              "The first level partly follows: Narrator (0.73), Field “topic” (1.00).");
}

TEST_F(Atlases, CarryNamesOverToMatchingThemesOnly) {
    const Mapped first = map(corpus);
    saveClusterNote(project, first.run.id, first.stories.themes[0][0],
                    {.name = u"<b>pets"_s, .note = u"mine"_s});
    const Mapped second = map(corpus);
    EXPECT_THAT(second.atlas.notes, ElementsAre(testing::Pair(second.stories.themes[0][0],
                                                              ClusterNote{u"<b>pets"_s, u"mine"_s})));
    addSlice(project, corpus, u"school"_s, first.stories.rowsIn(first.stories.themes[1][0]));
    const Mapped school = map(corpus, {{u"slice"_s, u"school"_s}});
    EXPECT_EQ(school.stories.count(), 30);
    EXPECT_EQ(school.stories.positions.at(1), 4);
    EXPECT_THAT(school.atlas.notes, IsEmpty());
}

TEST_F(Atlases, ResumeWhereTheyStopped) {
    std::stop_source stop;
    const Mapped stopped = map(corpus, {},
                               {.sink =
                                    [&](double, const QString& activity) {
                                        std::ignore = activity == "Drawing the map"_L1 && stop.request_stop();
                                    },
                                .stop = stop.get_token()});
    EXPECT_EQ(stopped.run.status, RunStatus::Stopped);
    EXPECT_FALSE(stopped.atlas.mappedByUmap);
    requeueRun(project, stopped.run.id);
    QStringList activities;
    const Mapped resumed =
        read(executeRun(project, stopped.run.id,
                        {.sink = [&](double, const QString& activity) { activities += activity; }}),
             corpus);
    EXPECT_FALSE(activities.contains("Finding themes"_L1));
    seed = 0;
    const Mapped straight = map(corpus);
    EXPECT_EQ(resumed.stories.map, straight.stories.map);
    EXPECT_EQ(resumed.stories.themes, straight.stories.themes);
    EXPECT_EQ(resumed.stories.arcs.size(), 90);
}

TEST_F(Atlases, RefuseTooFewStoriesAndEndAtIdenticalOnes) {
    EXPECT_THAT([&] { map(add("few", topicalStories(5, 1))); },
                ThrowsMessage<Error>(HasSubstr("needs at least 20")));
    std::vector<Item> same = topicalStories(30, 1);
    std::ranges::for_each(same, [](Item& item) { item.plot = item.endings = {u"the dog is a dog"_s}; });
    EXPECT_EQ(map(add("same", same)).run.status, RunStatus::Collapsed);
}

TEST_F(Atlases, OfChineseStoriesHaveWordsForNamesAndSayWhatIsNotDone) {
    const QStringList topics{u"他在医院，有医生。"_s, u"她在学校，有老师。"_s};
    std::vector<Item> items(40);
    for (int index = 0; Item& item : items) {
        item = {.id = QString::number(index),
                .plot = {topics[index % 2]},
                .endings = {index % 3 == 0 ? u"好。"_s : u"完。"_s}};
        ++index;
    }
    const auto [run, atlas, stories] = map(add("zh", items));
    EXPECT_EQ(atlas.nameOf(stories.themes.at(0)[0]).toStdString(), "医院, 医生");
    EXPECT_THAT(run.notes, testing::IsSupersetOf({unmaskedNote(), foreignLexiconNote()}));
    EXPECT_THAT(run.notes.back().toStdString(), HasSubstr("50.0% of the stories hold the same sentence"));
}

TEST_F(Atlases, CompareThemesAndFindNothingBetweenLikeDatasets) {
    const Mapped mapped = map(corpus);
    const StorySet pets{.dataset = corpus, .theme = mapped.stories.themes[0][0]};
    const StoryComparison apart = compareStories(project, mapped.run.id, {pets, {.dataset = corpus}});
    EXPECT_THAT(apart.conclusion.toStdString(), HasSubstr("B is taken without the stories of A"));
    EXPECT_THAT(apart.table.rows.at(0), ElementsAre(u"Stories"_s, u"30"_s, u"60"_s));
    EXPECT_TRUE(apart.table.rows.at(1).at(1).startsWith(u'▲'));
    const StoryComparison alike =
        compareStories(project, mapped.run.id,
                       {StorySet{.dataset = corpus}, {.dataset = add("items", topicalStories(60, 2, 2))}});
    EXPECT_THAT(alike.conclusion.toStdString(), HasSubstr("No share"));
    EXPECT_TRUE(alike.table.rows.at(1).front().startsWith("Endings alone"_L1));
    EXPECT_THROW(std::ignore = compareStories(project, mapped.run.id, {pets, pets}), Error);
}

TEST_F(Atlases, WholeStoryVectorsHideWhoAStoryIsAbout) {
    const QString encoder = writeCheckpoint(folder.path("tiny"), ml::Family::Bert);
    const auto storyAbout = [](const QString& id, const QString& who) {
        return Item{.id = id, .plot = {who + " had a dog."_L1}, .endings = {u"It was a cat."_s}};
    };
    const DatasetId dataset = add("people", {{.id = u"0"_s, .plot = {u"It is."_s}, .endings = {u"Not so."_s}},
                                             storyAbout(u"1"_s, u"She"_s),
                                             storyAbout(u"2"_s, u"Bo"_s)});
    const auto search = [&](bool masked) {
        return searchByMeaning(project, dataset, u"She had a dog. It was a cat."_s,
                               {.encoder = encoder, .masked = masked})
            .ranking;
    };
    EXPECT_NEAR(search(true).at(1).cosine, 1, 0.002);
    EXPECT_NEAR(search(true).at(0).cosine, search(true).at(1).cosine, 1e-4);
    EXPECT_EQ(search(true).at(2).position, 0);
    EXPECT_EQ(search(false).at(0).position, 1);
    EXPECT_GT(search(false).at(0).cosine, search(false).at(1).cosine + 1e-3);

    const Settings story{{u"features"_s, u"story"_s}, {u"source"_s, encoder}};
    EXPECT_EQ(
        map(corpus, Settings{{u"features"_s, u"story"_s}, {u"source"_s, encoder}, {u"sentiment"_s, encoder}})
            .stories.arcs.size(),
        90);
    const epilogue::Run deep = carryOut({.model = clustersModel,
                                         .settings = quickClusters(story),
                                         .train = corpus,
                                         .test = add("items", topicalStories(30, 2, 2))});
    EXPECT_EQ(deep.testAccuracy().value_or(Accuracy()).items, 30) << deep.message.toStdString();
}

} // namespace
} // namespace epilogue::test
