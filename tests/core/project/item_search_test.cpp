#include "core/project/item_search.h"
#include "core/project/predictions.h"
#include "core/project/runs.h"
#include "core/project/slices.h"
#include "core/project/upkeep.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

class Search : public WithProject {
public:
    std::vector<int> find(const QString& text, ItemQuery query = {}) {
        query.dataset = dataset;
        query.text = text;
        return findItems(project, query);
    }

    std::vector<Item> items{
        {.id = u"a1"_s,
         .plot = {u"Zoë hated the rain."_s},
         .endings = {u"She didn't go."_s, u"She went."_s},
         .answer = 0},
        {.id = u"b2"_s,
         .plot = {u"A hat fell in the rain."_s},
         .endings = {u"Ben hated it."_s, u"OR not."_s},
         .answer = 1},
        {.id = u"c3"_s, .plot = {u"我喜欢下雨"_s}, .endings = {u"The end."_s, u"Rain, the end."_s}}};
    DatasetId other = add("other", items);
    DatasetId dataset = add("items", items);
};

TEST_F(Search, FindsTheSameWhetherOrNotALargeImportHasBeenIndexed) {
    std::vector<Item> many(900, Item{.plot = {u"word "_s.repeated(1600)}, .endings = {u"End."_s}});
    for (int position = 0; Item& item : many) {
        item.id = QString::number(position);
        item.endings.front() = position++ % 400 == 50 ? u"Zoë left."_s : u"End."_s;
    }
    dataset = add("large", many);
    const auto expectFound = [&](Project& opened) {
        EXPECT_THAT(findItems(opened, {.dataset = dataset, .text = u"zoe"_s}), ElementsAre(50, 450, 850));
        EXPECT_THAT(findItems(opened, {.dataset = dataset, .text = u"word -end"_s, .descending = true}),
                    ElementsAre(850, 450, 50));
    };
    const int left = indexMoreWords(project, dataset);
    EXPECT_THAT(left, AllOf(testing::Gt(50), testing::Lt(450)));
    project.saveCopy(folder.path("copy.epilogue"));
    Project readOnly = Project::openReadOnly(folder.path("copy.epilogue"));
    expectFound(readOnly);
    EXPECT_FALSE(datasetWithId(readOnly, dataset).indexed);
    expectFound(project);
    EXPECT_TRUE(datasetWithId(project, dataset).indexed);

    Project unindexed = Project::open(folder.path("copy.epilogue"));
    deleteDataset(unindexed, dataset);
    EXPECT_THAT(findDamage(unindexed), IsEmpty());
}

TEST_F(Search, MatchesWordsPhrasesBeginningsAndExclusions) {
    EXPECT_THAT(find(u"HAT"_s), ElementsAre(1));
    EXPECT_THAT(find(u"hat*"_s), ElementsAre(0, 1));
    EXPECT_THAT(find(u"\"the rain\""_s), ElementsAre(0, 1));
    EXPECT_THAT(find(u"rain -hated"_s), ElementsAre(2));
    EXPECT_THAT(find(u"-zoe"_s), ElementsAre(1, 2));
    EXPECT_THAT(find(u"didn't"_s), ElementsAre(0));
    EXPECT_THAT(find(u"下雨"_s), ElementsAre(2));
    EXPECT_THAT(find(u"b2"_s), ElementsAre(1));
    EXPECT_THAT(find(u"hated"_s, {.scope = SearchScope::Endings}), ElementsAre(1));
}

TEST_F(Search, NothingTypedIsAnOperator) {
    EXPECT_THAT(find(u"OR"_s), ElementsAre(1));
    EXPECT_THAT(find(u"\"she went"_s), ElementsAre(0));
    for (const QString& text : {u"plot:rain"_s, u"NEAR(a b)"_s, u"x'; DROP TABLE items"_s, u"%1 ^z {"_s}) {
        EXPECT_THAT(find(text), IsEmpty());
    }
}

TEST_F(Search, FiltersAndSortsByAnswersPredictionsAndSlices) {
    const RunId run = addRun(project, {.name = u"run"_s, .spec = {.train = other}});
    const auto predict = [&](int position, const Scores& scores) {
        return Prediction{.position = position,
                          .scores = scores,
                          .judgement = judge(scores, items[position].answer, position)};
    };
    savePredictions(project, run, dataset, std::array{predict(0, {2, 1}), predict(1, {5, 1})});
    EXPECT_THAT(find({}, {.answer = 1}), ElementsAre(1));
    EXPECT_THAT(find({}, {.answer = noAnswer}), ElementsAre(2));
    EXPECT_THAT(find({}, {.run = run, .outcome = Outcome::Wrong}), ElementsAre(1));
    EXPECT_THAT(find({}, {.run = run, .order = ItemOrder::Margin}), ElementsAre(1, 0, 2));
    EXPECT_THAT(find({}, {.order = ItemOrder::Plot, .descending = true}), ElementsAre(2, 0, 1));
    EXPECT_THAT(find(u"rain"_s, {.slice = addSlice(project, dataset, u"s"_s, std::array{0, 2})}),
                ElementsAre(0, 2));
}

TEST_F(Search, ForgetsTheWordsOfADeletedDataset) {
    deleteDataset(project, dataset);
    dataset = add("new", plantedItems(3, 1));
    EXPECT_THAT(find(u"rain"_s), IsEmpty());
}

} // namespace
} // namespace epilogue::test
