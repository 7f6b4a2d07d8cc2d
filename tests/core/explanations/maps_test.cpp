// Maps, their faithfulness and reliance, on items whose deciding word is known.
#include "core/explanations/explanation.h"
#include "core/explanations/faithfulness.h"
#include "core/explanations/item_walk.h"
#include "core/explanations/reliance.h"
#include "core/runs/run_summary.h"
#include "core/runs/scoring.h"
#include "tests/support/checkpoints.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

/// An ending scores the length of the plot's words that it repeats.
class EchoScorer : public Scorer {
public:
    [[nodiscard]] std::vector<ScoredEndings> read(std::span<const Item> items) const override {
        std::vector<ScoredEndings> readings;
        for (const Item& item : items) {
            const QStringList plot = tokenTexts(item.plot.join(u' '));
            ScoredEndings& reading = readings.emplace_back();
            for (const QString& ending : item.endings) {
                double& score = reading.emplace_back().score;
                for (const QString& word : tokenTexts(ending)) {
                    score += plot.contains(word) ? static_cast<double>(word.size()) : 0;
                }
            }
        }
        return readings;
    }
};

std::vector<double> valuesIn(const WordMap& map) {
    std::vector<double> values;
    std::ranges::transform(map, std::back_inserter(values), &MappedWord::value);
    return values;
}

TEST(WordMaps, RemovalGivesEachWordsPartInTheLead) {
    const EchoScorer scorer;
    const Item item{.plot = {u"A cat, a horse."_s, u"Rain fell!"_s},
                    .endings = {u"no"_s, u"horse rain"_s, u"cat naps"_s}};
    const Item pair = contestFor(scoreItems(scorer, {&item, 1}).front(), 1).narrowed(item);
    EXPECT_THAT(valuesIn(plotMap(scorer, pair, MapKind::Removal)), ElementsAre(0, -3, 0, 5, 4, 0));
    EXPECT_THAT(valuesIn(endingsMap(scorer, pair)), ElementsAre(5, 4, -3, 0));
    EXPECT_THAT(valuesIn(plotWordsDrawnOn(scorer, item, 1, tokenize(item.endings[1]).back())),
                ElementsAre(0, 0, 0, 0, 4, 0));
}

TEST(WordMaps, AWordThatBothEndingsHaveFavoursNeither) {
    const Item pair{.plot = {u"Kerry saw rain."_s}, .endings = {u"Kerry saw Kerry"_s, u"Kerry ran"_s}};
    EXPECT_THAT(valuesIn(endingsMap(EchoScorer(), pair)), ElementsAre(0, 3, 5, 0, 0));
}

TEST(Removal, TakesOutSeveralWordsAndKeepsTheRest) {
    const Item item{.plot = {u"  She didn't see the _ cat. "_s, u"他来了。"_s}, .form = ItemForm::Middle};
    const std::vector<PlacedWord> words = wordsOf(item.plot);
    ASSERT_EQ(words.size(), 9);
    EXPECT_THAT(withoutWords(item, {words[0], words[5], words[2], words[7]}).plot,
                ElementsAre(u"did see the _."_s, u"他了。"_s));
    EXPECT_EQ(withoutSentence(item, 0).form, ItemForm::Middle);
    EXPECT_EQ(withoutSentence(item, 1).form, ItemForm::Story);
}

class PlantedMaps : public WithRuns {
public:
    AnalysisSubject trainOn(const std::vector<Item>& training, const std::vector<Item>& test) {
        const DatasetId testSet = add("test", test);
        run = carryOut({.model = u"attention-lstm"_s,
                        .settings = plotReadingLstm(),
                        .train = add("train", training),
                        .test = testSet});
        return {.run = run.id, .dataset = testSet};
    }

    epilogue::Run run;
};

TEST_F(PlantedMaps, TheDefaultMapRanksTheDecidingWordFirst) {
    const AnalysisSubject subject = trainOn(plotCuedTrainingItems(1200, 1), plotCuedItems(100, 5));
    ASSERT_GE(run.testAccuracy().value_or(Accuracy()).value(), 0.95);
    EXPECT_THAT(plotUseText(run, {}).toStdString(), HasSubstr("This run uses the plot"));

    const AnalysisSubject heldOut{.run = run.id, .dataset = run.spec.train};
    const Faithfulness faithfulness = measureFaithfulness(project, heldOut, usualFaithfulnessItems);
    ASSERT_EQ(faithfulness.maps.size(), 3);
    EXPECT_GT(faithfulness.maps.front().drop.mean, 3 * faithfulness.randomDrop.mean);
    EXPECT_GT(faithfulness.randomDrop.mean, 0);
    EXPECT_EQ(storedFaithfulness(project, heldOut).value_or(Faithfulness()).textFor(faithfulness.best(), {}),
              faithfulness.textFor(faithfulness.best(), {}));
    EXPECT_THAT(faithfulness.textFor(faithfulness.best(), {}).toStdString(), HasSubstr("most faithful"));

    TrainedRun trained(project, run.id);
    int first = 0;
    walkItems(project, trained, subject.dataset, sampleToExplain(project, trained, subject, 100, true), {},
              [&](const Scorer& scorer, int, const Item& item, const Monitor&) {
                  const Item pair =
                      Contest{.first = answerOf(item), .second = 1 - answerOf(item)}.narrowed(item);
                  const MappedWord top =
                      std::ranges::max(plotMap(scorer, pair, faithfulness.best()), {}, &MappedWord::value);
                  first += top.word.token.text == item.fields[u"cue"_s] ? 1 : 0;
              });
    EXPECT_GE(first, 90);

    const Reliance reliance = measureReliance(project, subject, 100);
    QStringList strongest;
    for (const WordReliance& word :
         std::span(reliance.words).first(std::min<std::size_t>(reliance.words.size(), 6))) {
        strongest += word.word;
        EXPECT_GT(word.help, 0);
        EXPECT_EQ(loadItem(project, {.dataset = subject.dataset, .position = word.positions.back()})
                      .fields[u"cue"_s],
                  word.word);
    }
    EXPECT_THAT(strongest,
                testing::UnorderedElementsAre(u"fox"_s, u"hen"_s, u"cow"_s, u"pig"_s, u"elk"_s, u"bee"_s));
    EXPECT_THAT(reliance.conclusion().toStdString(), HasSubstr("no one position"));
}

TEST_F(PlantedMaps, RelianceFindsTheSentenceThatDecides) {
    const auto withCueLast = [](std::vector<Item> items) {
        for (Item& item : items) {
            std::ranges::stable_partition(item.plot, [&](const QString& sentence) {
                return !sentence.contains(item.fields[u"cue"_s]);
            });
        }
        return items;
    };
    const Reliance reliance = measureReliance(
        project, trainOn(withCueLast(plotCuedTrainingItems(1200, 1)), withCueLast(plotCuedItems(60, 5))),
        1000);
    EXPECT_EQ(reliance.items, 60);
    EXPECT_THAT(reliance.conclusion().toStdString(), HasSubstr("last sentence matters most"));
}

TEST_F(PlantedMaps, AModelThatCannotSeeThePlotHasBlankMapsAndNoFaithfulOne) {
    const DatasetId items = add("items", plantedItems(120, 1));
    const AnalysisSubject subject{
        .run = carryOut({.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = items}).id,
        .dataset = items};
    const Faithfulness faithfulness = measureFaithfulness(project, subject, 20);
    EXPECT_NEAR(faithfulness.maps.at(0).drop.mean, 0, 1e-4);
    EXPECT_THAT(faithfulness.textFor(MapKind::Removal, {}).toStdString(), HasSubstr("hardly matter"));
    const Reliance reliance = measureReliance(project, subject, 50);
    EXPECT_THAT(reliance.words, IsEmpty());
    EXPECT_THAT(reliance.conclusion().toStdString(), HasSubstr("no sentence"));
}

TEST_F(PlantedMaps, ARunThatOnlyGuessesIsNotSaidToIgnoreItsWords) {
    std::vector<Item> items = plantedItems(30, 1);
    for (Item& item : items) {
        item.endings[1 - answerOf(item)] = item.plot.front();
    }
    const DatasetId dataset = add("items", items);
    const AnalysisSubject subject{.run = carryOut({.model = u"ngram-overlap"_s, .train = dataset}).id,
                                  .dataset = dataset};
    EXPECT_THAT(measureReliance(project, subject, 20).conclusion().toStdString(),
                HasSubstr("no better than guessing"));
    EXPECT_THAT(measureFaithfulness(project, subject, 20).textFor(MapKind::Removal, {}).toStdString(),
                HasSubstr("no better than guessing"));
}

TEST_F(PlantedMaps, OnlyItemsWithAPlotThatWereNotLearnedFromAreSampled) {
    std::vector<Item> items = plantedItems(100, 1);
    const DatasetId train = add("train", items);
    std::ranges::for_each(items, [](Item& item) { item.plot.clear(); });
    const RunId id =
        carryOut({.model = u"reader"_s,
                  .settings = tinyTransformer(writeCheckpoint(folder.path("bert"), ml::Family::Bert),
                                              {{u"epochs"_s, u"1"_s}}),
                  .train = train})
            .id;
    const Faithfulness faithfulness = measureFaithfulness(project, {.run = id, .dataset = train}, 1000);
    EXPECT_EQ(faithfulness.items, 20);
    EXPECT_EQ(faithfulness.maps.size(), 3);
    EXPECT_THAT(
        errorOf([&] { measureFaithfulness(project, {.run = id, .dataset = add("bare", items)}, 10); }),
        HasSubstr("items with a plot"));
}

} // namespace
} // namespace epilogue::test
