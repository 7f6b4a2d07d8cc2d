#include "core/base/indices.h"
#include "core/bias/auditor.h"
#include "core/bias/filter_check.h"
#include "core/data/flaws.h"
#include "core/data/item_reader.h"
#include "core/runs/prediction.h"
#include "core/runs/run_execution.h"
#include "core/runs/run_summary.h"
#include "core/runs/trained_run.h"
#include "core/stats/significance.h"
#include "tests/support/runs.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

std::size_t indexOfKey(const Audit& audit, const QString& key) {
    return std::ranges::find(audit.set.systems, key, &System::key) - audit.set.systems.begin();
}

const System& systemWithKey(const Audit& audit, const QString& key) {
    return audit.set.systems.at(indexOfKey(audit, key));
}

/// Only the first `cued` items keep the cue in their wrong endings.
std::vector<Item> partlyCued(int count, int cued, int endings = 2) {
    std::vector<Item> items = plantedItems(count, 1, endings);
    for (int index = 0; index < count; ++index) {
        items[index].endings.replaceInStrings(u"never"_s, index < cued ? u"zorp"_s : u"cat"_s);
    }
    const std::vector<Item> rest = withRandomAnswers({items.begin() + cued, items.end()}, 9);
    std::ranges::copy(rest, items.begin() + cued);
    return items;
}

class Auditing : public WithRuns {
public:
    Audit auditOf(const std::vector<Item>& items) {
        return Auditor().audit(project, {.scope = {.dataset = add("items", items)}});
    }

    epilogue::Run trainStyle(RunRequest request) {
        request.model = u"style"_s;
        return executeRun(project, queueRun(project, request).id);
    }
};

TEST_F(Auditing, APlantedCueRanksFirstAndNamesTheVerdict) {
    const Audit audit = auditOf(partlyCued(600, 240));
    const Cue& first = audit.set.cues.at(0);
    EXPECT_EQ(first.token, u"zorp"_s);
    EXPECT_EQ(std::pair(first.right, first.wrong), std::pair(0, 240));
    EXPECT_EQ(itemsWithCue(audit.survey->labelled.items, first.token).wrong, allIndices(240));
    EXPECT_THAT(audit.survey->frequentWords.wrong, ElementsAre(u"zorp"_s));
    EXPECT_THAT(
        audit.verdict.headline.toStdString(),
        testing::MatchesRegex(
            "Endings alone give [67][0-9]% \\(chance 50%\\). Strongest cue: “zorp” in wrong endings."));
    EXPECT_THAT(audit.set.probeFeatures.at(0).name.toStdString(), HasSubstr("zor"));
}

TEST_F(Auditing, ShuffledAnswersShowNoCue) {
    const Audit audit = auditOf(withRandomAnswers(plantedItems(1000, 1), 2));
    EXPECT_GT(audit.set.cues.size(), 100);
    EXPECT_GT(std::ranges::min(audit.set.cues, {}, &Cue::q).q, significanceLevel);
    EXPECT_THAT(audit.verdict.headline.toStdString(),
                HasSubstr("which guessing could do. No rule or word stands out."));
}

TEST_F(Auditing, TheVerdictTellsPositionFromGuessing) {
    std::vector<Item> items = withRightEndingFirst(plantedItems(400, 1));
    std::ranges::for_each(items, [](Item& item) { item.endings[1] = item.endings[0]; });
    EXPECT_EQ(auditOf(items).verdict.headline,
              u"Endings alone give 100% (chance 50%). Strongest cue: position."_s);
}

TEST_F(Auditing, AProbeFarBelowChanceIsSaidToMislead) {
    SystemSet set = auditOf(withRandomAnswers(plantedItems(200, 1), 2)).set;
    std::vector<Scores> wrong;
    for (const Item& item : set.labelled.items) {
        wrong.emplace_back(2)[wrong.size() % 4 == 0 ? answerOf(item) : 1 - answerOf(item)] = 1;
    }
    System& probe = set.systems.at(set.best.value_or(0));
    probe.setScores(set.labelled, wrong);
    set.finding.accuracy = probe.accuracy();
    EXPECT_THAT(verdictOn(set).headline.toStdString(), HasSubstr("25% (chance 50%): they mislead"));
}

TEST_F(Auditing, FourEndingsAreJudgedAgainstTheirOwnChance) {
    const Audit audit = auditOf(plantedItems(400, 1, 4));
    EXPECT_EQ(audit.verdict.headline,
              u"Endings alone give 100% (chance 25%). Strongest cue: “never” in wrong endings."_s);
    EXPECT_DOUBLE_EQ(audit.set.cues.at(0).effect, -0.75);
    // Most words are in one ending of four, so they are mostly in wrong ones without being cues.
    const auto& cues = audit.set.cues;
    EXPECT_EQ(std::ranges::count_if(cues, [](const Cue& cue) { return !cue.isBigram() && cue.q < 0.001; }),
              1);
}

TEST_F(Auditing, ListsHoldPositionsWithinASliceOfPartlyLabelledItems) {
    std::vector<Item> items = plantedItems(8, 1);
    items[3].answer.reset();
    items[5].endings.swapItemsAt(0, 1);
    const DatasetId dataset = add("items", items);
    saveRule(project,
             {.name = u"mine"_s, .kind = RuleKind::Pattern, .definition = u"NEV"_s, .prefersMore = true});
    saveRule(project, {.name = u"broken"_s, .kind = RuleKind::Pattern, .definition = u"("_s});
    const Audit audit = Auditor().audit(
        project,
        {.scope = {.dataset = dataset, .slice = addSlice(project, dataset, u"s"_s, std::array{2, 3, 5, 7})}});
    EXPECT_THAT(systemWithKey(audit, u"negation"_s).result.right, ElementsAre(2, 7));
    EXPECT_THAT(systemWithKey(audit, {}).result.right, ElementsAre(5));
    EXPECT_THAT(std::ranges::find(audit.set.systems, u"broken"_s, &System::name)->caution.toStdString(),
                HasSubstr("not valid"));
    EXPECT_THAT(audit.verdict.headline.toStdString(), HasSubstr("too few"));
}

TEST_F(Auditing, RunsAreCorrelatedAndSplitByDifficulty) {
    const DatasetId dataset = add("items", partlyCued(600, 240));
    saveRule(project, {.name = u"zorp"_s, .definition = u"zorp"_s});
    const auto run = trainStyle({.train = dataset});
    const Audit audit = Auditor().audit(project, {.scope = {.dataset = dataset}, .correlatedWith = run.id});
    EXPECT_GT(audit.correlations.at(indexOfKey(audit, {})), 0.6);
    EXPECT_NEAR(audit.correlations.at(indexOfKey(audit, u"position"_s)).value_or(1), 0, 0.1);

    const DifficultySplit split = splitByDifficulty(audit.set.systems, audit.set.systems.back());
    EXPECT_EQ(split.easy.size() + split.hard.size(), 600);
    EXPECT_TRUE(std::ranges::includes(split.easy, allIndices(240)));
    const auto [easy, hard] = split.bySystem.at(indexOfKey(audit, {}));
    EXPECT_DOUBLE_EQ(easy.credit, 240 + ((easy.items - 240) / 2.0));
    EXPECT_DOUBLE_EQ(hard.value(), 0.5);
}

TEST_F(Auditing, AVerdictOfNoBiasOwnsUpToTheCuesThatAreListed) {
    SystemSet set = auditOf(partlyCued(300, 0)).set;
    ASSERT_EQ(set.finding.biased(), false);
    set.cues.at(0).q = 0.04;
    EXPECT_THAT(verdictOn(set).headline.toStdString(),
                AllOf(HasSubstr("lists 1"), Not(HasSubstr("stands out"))));
}

TEST(FilterConclusion, AllowsForTheNumberOfSystems) {
    const Accuracy lucky{.credit = 222, .items = 400, .chanceCredit = 200};
    EXPECT_TRUE((CheckedStep{.accuracies = {lucky}}).givesAnswersAway());
    EXPECT_FALSE((CheckedStep{.accuracies = std::vector(6, lucky)}).givesAnswersAway());
}

TEST_F(Auditing, TheFilterRemovesThePredictableItemsFirst) {
    const DatasetId dataset = add("items", partlyCued(500, 200));
    const Filtering filtering = filterDataset(project, dataset);
    EXPECT_GT(filtering.steps.front().accuracy.value(), 0.65);
    EXPECT_LT(std::ranges::max(std::span(filtering.order).first(140)), 200);
    const FilterCheck check = checkFiltering(filtering, {});
    const CheckedStep& suggested = check.suggestedStep();
    EXPECT_THAT(check.conclusion(suggested).toStdString(), HasSubstr("No independent model has checked"));
    EXPECT_NEAR(suggested.highest().value(), 0.5, 0.05);
    EXPECT_NEAR(suggested.kept, 320, 60);

    const Filtering stored = storedFiltering(project, dataset).value_or(Filtering());
    EXPECT_EQ(stored.order, filtering.order);
    const Dataset saved = saveFiltered(project, dataset, stored, suggested.kept, u"hard"_s);
    EXPECT_EQ(loadItems(project, saved.id), loadItems(project, dataset, filtering.kept(suggested.kept)));
}

TEST_F(Auditing, TheFilterIsHeldAgainstASystemThatKnowsOtherCues) {
    const DatasetId dataset = add("items", partlyCued(500, 200));
    addPredictions("knows more", dataset, 450, false);
    const FilterCheck check =
        checkFiltering(filterDataset(project, dataset), systemsOn(project, {.dataset = dataset}).systems);
    const CheckedStep& suggested = check.suggestedStep();
    EXPECT_LT(suggested.kept, 300);
    EXPECT_GT(suggested.highest().value(), 0.7);
    EXPECT_THAT(check.conclusion(suggested).toStdString(),
                AllOf(HasSubstr("still give their answers away"), HasSubstr("knows more")));
}

TEST_F(Auditing, TheFilterNeitherHidesAFavouritePlaceNorDropsItemsInVain) {
    const DatasetId dataset = add("items", withRightEndingFirst(withRandomAnswers(plantedItems(150, 1), 2)));
    const FilterCheck check =
        checkFiltering(filterDataset(project, dataset), systemsOn(project, {.dataset = dataset}).systems);
    EXPECT_EQ(check.suggestedStep().kept, 150);
    EXPECT_THAT(check.conclusion(check.suggestedStep()).toStdString(), HasSubstr("Position gets 100.0%"));
}

TEST_F(Auditing, StyleLearnsFromEndingsAndAddsACorpus) {
    std::vector<Item> stories = plantedItems(300, 7);
    std::ranges::for_each(stories, [](Item& item) {
        item = {.id = item.id, .plot = item.plot, .endings = {item.endings[answerOf(item)]}};
    });
    RunRequest request{.train = add("train", plantedItems(200, 1)),
                       .test = add("test", plantedItems(100, 2))};
    const auto hasLanguageFeature = [&](const epilogue::Run& run) {
        EXPECT_GE(run.accuracyOn(request.test).value_or(Accuracy()).value(), 0.98);
        return std::ranges::count(TrainedRun(project, run.id).features(), u"lm log p(ending)"_s,
                                  &WeightedFeature::name) > 0;
    };
    EXPECT_FALSE(hasLanguageFeature(trainStyle(request)));
    request.corpus = add("corpus", stories);
    EXPECT_TRUE(hasLanguageFeature(trainStyle(request)));
}

TEST_F(Auditing, LeakedTestItemsAreCountedMarkedOrLeftOut) {
    std::vector<Item> test = plantedItems(50, 2);
    const std::vector<Item> training = plantedItems(100, 1);
    test[4].plot = training[9].plot;
    const Item story{.id = u"s"_s, .plot = test[7].plot, .endings = {u"The end."_s}};
    const DatasetId testSet = add("test", test);
    RunRequest request{.train = add("train", training), .test = testSet};

    const auto marked = trainStyle(request);
    EXPECT_THAT(marked.notes.join(u' ').toStdString(), HasSubstr("1 of the 50 items"));
    EXPECT_THAT(testAccuracyText(marked).toStdString(), HasSubstr("of 50 ⚠"));
    EXPECT_THAT(systemsOn(project, {.dataset = testSet}).systems.back().caution.toStdString(),
                HasSubstr("has met 1"));

    request.corpus = add("corpus", {story});
    request.leavesOutSeen = true;
    const auto clean = trainStyle(request);
    EXPECT_THAT(testAccuracyText(clean).toStdString(), testing::EndsWith("of 48"));
    const std::vector<PredictedItem> predicted = predictDataset(project, clean.id, testSet);
    EXPECT_TRUE(predicted.at(4).trainedOn && predicted.at(7).trainedOn && !predicted.at(5).trainedOn);
}

TEST(Overlap, IgnoresCasePunctuationAndTheOrderOfEndings) {
    KnownItems known;
    known.add(std::vector<Item>{{.plot = {u"It rained."_s, u"We ran!"_s}, .endings = {u"A."_s, u"B."_s}},
                                {.plot = {u"A story."_s}, .endings = {u"Its end."_s}}});
    const std::vector<Item> items{{.plot = {u"it rained, we ran"_s}, .endings = {u"b"_s, u"a"_s}},
                                  {.plot = {u"It rained. We ran."_s}, .endings = {u"A."_s, u"A"_s}},
                                  {.plot = {u"It snowed on ZoÃ«."_s}, .endings = {u"A."_s, u"B."_s}},
                                  {.plot = {u"A story"_s}, .endings = {u"São Paulo."_s, u"Its end."_s}}};
    EXPECT_THAT(known.find(items).samePlot, ElementsAre(0, 1, 3));
    EXPECT_THAT(known.find(items).sameItem, ElementsAre(0, 3));
    const Flaws flaws = findFlaws(items);
    EXPECT_THAT(flaws.repeatedPlots, ElementsAre(0, 1));
    EXPECT_THAT(flaws.identicalEndings, ElementsAre(1));
    EXPECT_THAT(flaws.garbled, ElementsAre(2));
}

TEST(Overlap, FindsPartsOfStoriesAndAnswersThatDiffer) {
    const std::vector<Item> known{
        {.plot = {u"Ada baked a pie."_s, u"It burnt."_s, u"She tried again with less heat."_s},
         .endings = {u"Everyone asked for more."_s, u"She hated pies."_s},
         .answer = 0}};
    std::vector<Item> items(5, known[0]);
    items[1].endings.swapItemsAt(0, 1);
    items[2].plot = {u"Ada baked a pie."_s, u"Everyone asked for more."_s};
    items[2].endings = {u"It came out golden and smelt of plums."_s, u"The dog ate it in the night."_s};
    items[3].plot = {u"Ada baked a tart."_s, u"It was burnt."_s, u"She tried again with less heat."_s};
    items[4].plot = {u"Ada baked a pie."_s, u"Her brother mended a bicycle in the yard."_s};
    items[4].endings[1] = u"Nobody came to the fair that year."_s;
    const Overlap overlap = overlapBetween(known, items);
    EXPECT_THAT(overlap.sameItem, ElementsAre(0, 1));
    EXPECT_THAT(overlap.otherAnswer, ElementsAre(1));
    EXPECT_THAT(overlap.partial, ElementsAre(2, 3));
    EXPECT_THAT(findFlaws(items).conflictingAnswers, ElementsAre(0, 1));
    EXPECT_THAT(findFlaws(items).recurringEndings, ElementsAre(0, 1, 3, 4));
}

TEST(Flaws, QuestionsThatDifferInASignAreNotOneAndStockAnswersAreNoFlaw) {
    std::vector<Item> items;
    for (const QString& question :
         {u"Let a << b. Is it so?"_s, u"Let a >> b. Is it so?"_s, u"What is 2 * 3?"_s, u"What is 2 + 3?"_s,
          u"Take -1."_s, u"Take 1."_s, u"A well-known one."_s, u"a well known one"_s}) {
        items.push_back({.plot = {question},
                         .endings = {u"True, True"_s, u"No."_s},
                         .answer = static_cast<int>(items.size() % 2)});
    }
    const Flaws flaws = findFlaws(items);
    EXPECT_THAT(flaws.conflictingAnswers, ElementsAre(6, 7));
    EXPECT_THAT(flaws.repeatedPlots, ElementsAre(6, 7));
    EXPECT_THAT(flaws.recurringEndings, IsEmpty());
}

class StoryCloze : public WithProject {
protected:
    void SetUp() override {
        if (realData("").isEmpty()) {
            GTEST_SKIP() << "EPILOGUE_DATA is not set";
        }
    }

    static std::vector<Item> read(const std::string& name) {
        return readItems({realData((name + ".csv").c_str())}).items;
    }
};

TEST_F(StoryCloze, RulesGiveThePublishedFigures) {
    add("roc", read("rocstories/spring2016"));
    const Audit audit = Auditor().audit(
        project, {.scope = {.dataset = add("test", read("storycloze/test2016"))}, .checksLeaks = false});
    const auto accuracy = [&](const QString& key) {
        return systemWithKey(audit, key).result.overall.value();
    };
    EXPECT_NEAR(accuracy(u"negation"_s), 0.554, 0.0005);
    EXPECT_NEAR(systemWithKey(audit, u"negation"_s).result.coverage(), 0.207, 0.0005);
    EXPECT_NEAR(accuracy(u"length"_s), 0.532, 0.001);
    EXPECT_GE(accuracy(u"sentiment"_s), 0.57);
    EXPECT_NEAR(accuracy(u"language_model"_s), 0.546, 0.015);
}

TEST_F(StoryCloze, CuesAndOverlapsMatchIndependentCounts) {
    std::vector<Cue> words = scanCues(read("storycloze/val2016"));
    std::erase_if(words, std::mem_fn(&Cue::isBigram));
    EXPECT_EQ(words.size(), 311);
    EXPECT_EQ(std::ranges::count_if(words, [](const Cue& cue) { return cue.q < significanceLevel; }), 43);
    EXPECT_EQ(std::tuple(words[0].token, words[0].right, words[0].wrong), std::tuple(u"hated"_s, 2, 54));

    for (const auto& [first, second, plots, whole] : {std::tuple("val2016", "test2016", 0, 0),
                                                      {"val2016", "val2018", 1556, 1556},
                                                      {"test2016", "val2018", 15, 15},
                                                      {"val2016", "test2018", 103, 58},
                                                      {"test2016", "test2018", 755, 642}}) {
        KnownItems known;
        known.add(read(std::string("storycloze/") + first));
        const Overlap overlap = known.find(read(std::string("storycloze/") + second));
        EXPECT_EQ(overlap.samePlot.size(), plots);
        EXPECT_EQ(overlap.sameItem.size(), whole);
    }
}

} // namespace
} // namespace epilogue::test
