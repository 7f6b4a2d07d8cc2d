#include "core/data/item_reader.h"
#include "core/report/report.h"
#include "core/results/data_map.h"
#include "core/results/reproduction.h"
#include "core/results/tables.h"
#include "core/study/design.h"
#include "tests/support/runs.h"

#include <QXmlStreamReader>

namespace epilogue::test {
namespace {

class Results : public WithRuns {
public:
    Standings standings(DatasetId dataset) {
        return standingsOf(project, systemsOn(project, {.dataset = dataset}));
    }

    static const Standing& of(const Standings& standings, RunId run) {
        return *std::ranges::find(standings.rows, std::optional(run),
                                  [](const Standing& row) { return row.system.run; });
    }
};

TEST_F(Results, EverySystemIsHeldAgainstTheBestOnEndingsAlone) {
    const DatasetId items = add("items", withRandomAnswers(plantedItems(100, 1), 2));
    const RunId endings = addPredictions("endings", items, 80, false).id;
    const RunId better = addPredictions("better", items, 95, true).id;
    const RunId same = addPredictions("same", items, 83, true).id;
    const Standings all = standings(items);

    EXPECT_EQ(all.finding.run, endings);
    EXPECT_EQ(of(all, better).verdict, Standing::Verdict::Better);
    EXPECT_EQ(of(all, same).verdict, Standing::Verdict::NoDifferent);
    EXPECT_EQ(all.rows.back().verdict, Standing::Verdict::Worse);
    EXPECT_EQ(of(all, better).onHard, (Accuracy{15, 20, 10}));
    const Pairing pairing = pairUp(of(all, better).system, of(all, endings).system);
    EXPECT_THAT((std::array{pairing.both.size(), pairing.onlyFirst.size(), pairing.onlySecond.size(),
                            pairing.neither.size()}),
                ElementsAre(80, 15, 0, 5));
    EXPECT_DOUBLE_EQ(pairing.p, std::pow(0.5, 14));
    EXPECT_GT(of(all, better).adjustedP, pairing.p);
    EXPECT_THAT(all.conclusion().toStdString(), HasSubstr("beat it, rules aside: 1 of 2"));
    EXPECT_EQ(all.scorings, 3);
    EXPECT_FALSE(all.split);
}

TEST_F(Results, NeitherAFewItemsNorALeakSetTheBar) {
    const std::vector<Item> items = withRandomAnswers(plantedItems(100, 1), 2);
    const DatasetId dataset = add("items", items);
    QByteArray few = "id,choice\n";
    for (const Item& item : std::span(items).first(20)) {
        few += item.id.toUtf8() + ',' + static_cast<char>('A' + answerOf(item)) + '\n';
    }
    carryOut({.model = u"imported"_s,
              .settings = {{u"file"_s, folder.write("few.csv", few)}, {u"plot"_s, u"false"_s}},
              .train = dataset});
    std::vector<Item> stories = items;
    for (Item& story : stories) {
        story = {.id = story.id, .plot = story.plot, .endings = {story.endings[answerOf(story)]}};
    }
    const DatasetId corpus = add("corpus", stories);
    const RunId leaking = carryOut({.model = u"dssm"_s,
                                    .settings = {{u"epochs"_s, u"1"_s}, {u"threads"_s, u"1"_s}},
                                    .train = dataset,
                                    .corpus = corpus,
                                    .leavesOutSeen = true})
                              .id;

    const Standings all = standings(dataset);
    EXPECT_EQ(all.finding.accuracy.items, 100);
    EXPECT_EQ(of(all, leaking).verdict, Standing::Verdict::Untested);
    EXPECT_THAT(
        std::ranges::find(all.rows, u"language_model"_s, [](const Standing& row) { return row.system.key; })
            ->system.caution.toStdString(),
        HasSubstr("100 items"));
}

TEST_F(Results, SeedsOfOneSetUpShareTheirSpread) {
    RunRequest request{.model = u"ending-lstm"_s,
                       .settings = tinyLstm(),
                       .train = add("items", withRandomAnswers(plantedItems(40, 1), 2))};
    const RunId first = carryOut(request).id;
    request.seed = 2;
    const RunId second = carryOut(request).id;
    request.settings[u"epochs"_s] = u"1"_s;
    const RunId other = carryOut(request).id;
    const Standings all = standings(request.train);
    const SeedSpread spread = of(all, first).spread.value_or(SeedSpread());
    EXPECT_EQ(spread.seeds, 2);
    EXPECT_NEAR(
        spread.deviation,
        std::abs(of(all, first).system.accuracy().value() - of(all, second).system.accuracy().value()) /
            std::sqrt(2),
        1e-12);
    EXPECT_FALSE(of(all, other).spread);
}

TEST_F(Results, PeopleAreARow) {
    const DatasetId items = add("items", plantedItems(20, 1));
    const Participant script =
        enrol(project, createStudy(project, u"s"_s, {.dataset = items, .items = 10}), u"script"_s);
    for (int trial = 0; trial < 10; ++trial) {
        saveResponse(project, script.id, trial, {.side = 0});
    }
    const Standings all = standings(items);
    const Accuracy people = std::ranges::find(all.rows, System::Kind::People, [](const Standing& row) {
                                return row.system.kind;
                            })->system.accuracy();
    EXPECT_EQ(std::tuple(people.credit, people.items, people.chanceCredit), std::tuple(5.0, 10, 5.0));
}

TEST_F(Results, StoryClozeIsRecognisedByItsText) {
    EXPECT_FALSE(recogniseCloze(plantedItems(clozeItems, 1)));
    if (realData("").isEmpty()) {
        GTEST_SKIP() << "EPILOGUE_DATA is not set";
    }
    EXPECT_EQ(recogniseCloze(readItems({realData("wild/val-renamed-zero-based.csv")}).items),
              ClozeSplit::Validation);
    const Table table =
        publishedTable(standings(add("test", readItems({realData("storycloze/test2016.csv")}).items)));
    EXPECT_THAT(table.rows.at(1), ElementsAre(u"Negation"_s, u"Cai et al. 2017"_s, u"55.4%"_s,
                                              u"55.4% (53.2–57.7) of 1,871"_s, u"Negation"_s));
}

TEST_F(Results, ControlsTellAReaderOfPlotsFromOneOfEndings) {
    std::vector<Item> items = plantedItems(60, 1);
    for (Item& item : items) {
        item.endings[answerOf(item)] = item.plot.front() + u' ' + item.id;
        item.plot.append(item.id);
    }
    for (const Control control : {Control::Shuffled, Control::Swapped}) {
        EXPECT_TRUE(std::ranges::equal(withPlots(control, items), items, std::not_equal_to(), &Item::plot,
                                       &Item::plot));
    }
    const DatasetId dataset = add("items", items);
    const AnalysisSubject overlap{.run = carryOut({.model = u"ngram-overlap"_s, .train = dataset}).id,
                                  .dataset = dataset};
    const std::vector<ControlResult> results = computeControls(project, overlap);
    EXPECT_EQ(results.at(0).accuracy.value(), 1);
    EXPECT_EQ(results.at(1).accuracy.value(), 0.5);
    EXPECT_EQ(results.at(2).accuracy.value(), 1);
    EXPECT_LT(results.at(3).p, 0.01);
    EXPECT_TRUE(storedControls(project, overlap));
    const RunId endings = carryOut({.model = u"ending-lstm"_s, .settings = tinyLstm(), .train = dataset}).id;
    for (const ControlResult& result : computeControls(project, {.run = endings, .dataset = dataset})) {
        EXPECT_EQ(result.lost.size() + result.gained.size(), 0);
    }
}

TEST_F(Results, TheDataMapFindsAFlippedAnswer) {
    std::vector<Item> items = plantedItems(200, 1);
    items[17].answer = 1 - answerOf(items[17]);
    const auto run = carryOut({.model = u"ending-lstm"_s,
                               .settings = tinyLstm({{u"epochs"_s, u"6"_s}, {u"folds"_s, u"4"_s}}),
                               .train = add("items", items)});
    const std::vector<MappedItem> map = dataMapOf(project, run);
    ASSERT_EQ(map.size(), 200);
    EXPECT_EQ(map.front().position, 17);
    const MappedItem worked = dataMapOf({{0, {0.1, 0.3}}}, items).front();
    EXPECT_NEAR(worked.variability, 0.1, 1e-12);
    EXPECT_EQ(worked.region, MappedItem::Region::Doubtful);
}

TEST(DataMap, EachItemHasItsOwnChanceLevel) {
    const std::vector<Item> items{plantedItems(1, 1, 2).front(), plantedItems(1, 1, 4).front()};
    const std::vector<MappedItem> map = dataMapOf({{0, {0.3, 0.4}}, {1, {0.3, 0.4}}}, items);
    EXPECT_EQ(map.at(0).region, MappedItem::Region::Doubtful);
    EXPECT_EQ(map.at(1).region, MappedItem::Region::Easy);
}

TEST_F(Results, ReproducingSkipsWhatIsDoneAndWhatCannotRun) {
    add("my test", plantedItems(10, 2));
    const DatasetId train = add("my val", plantedItems(20, 1));
    Reproduction reproduction = suggestReproduction(readOverview(project));
    ASSERT_EQ(reproduction.train, train);
    reproduction.shortVersion = true;
    reproduction.settings = tinyLstm({{u"epochs"_s, u"1"_s}});
    reproduction.settings.remove(u"vectors"_s);
    std::vector<ReproductionStep> steps = planReproduction(project, reproduction);
    executeRun(project, queueStep(project, steps.at(0)).id);
    setRunStatus(project, queueStep(project, steps.at(1)).id, RunStatus::Interrupted);
    completeReproduction(project, reproduction);

    steps = planReproduction(project, reproduction);
    EXPECT_EQ(steps.at(0).state, ReproductionStep::State::Done);
    EXPECT_EQ(steps.at(1).state, ReproductionStep::State::ToResume);
    EXPECT_EQ(steps.at(2).state, ReproductionStep::State::ToDo);
    EXPECT_EQ(steps.back().obstacle, u"needs a corpus"_s);
    EXPECT_EQ(listStudies(project).at(0).answers, 0);
    reproduction.seed = 2;
    EXPECT_EQ(planReproduction(project, reproduction).at(0).state, ReproductionStep::State::ToDo);
}

TEST_F(Results, TheReportHasEverySectionAndNoMarkupOfTheUsers) {
    const DatasetId items = add("<script>a</script>", plantedItems(60, 1));
    addPredictions("<img src=x> \"figure:0\" %2", items, 50, true);
    const Document report = makeReport(project);
    const std::string page = report.page().toStdString();
    for (const char* part :
         {"Endings alone give 100%", "&lt;img src=x&gt; &quot;figure:0&quot; %2", "<h3>Rules",
          "<td>never</td>", "<h3>Example items", "--model imported", "data:image/svg+xml"}) {
        EXPECT_THAT(page, HasSubstr(part));
    }
    EXPECT_THAT(page, AllOf(HasSubstr(contentHash(project, items).toStdString()), Not(HasSubstr("<script")),
                            Not(HasSubstr("<img src=x"))));
    const auto isFigure = [](const Document::Block& block) {
        return std::holds_alternative<Document::Figure>(block);
    };
    QXmlStreamReader svg(std::get<Document::Figure>(*std::ranges::find_if(report.blocks(), isFigure)).svg);
    svg.readNextStartElement();
    EXPECT_THAT(svg.readElementText(QXmlStreamReader::IncludeChildElements).toStdString(),
                HasSubstr("<img src=x>"));
}

TEST(Tables, KeepTextAsText) {
    const Table table{.header = {u"a_b"_s}, .rows = {{u"=1|*x* <b> 5% & \\y -- [z]\n$"_s}}};
    EXPECT_EQ(toDelimited(table, u','), u"a_b\n\"'=1|*x* <b> 5% & \\y -- [z]\n$\"\n"_s);
    EXPECT_EQ(toMarkdown(table), uR"(| a\_b |
|---|
| =1\|\*x\* \<b\> 5% \& \\y -- \[z\] \$ |
)"_s);
    EXPECT_THAT(
        toLatex(table).toStdString(),
        HasSubstr(
            R"(=1\textbar{}{*}x{*} \textless{}b\textgreater{} 5\% \& \textbackslash{}y -{-} {[}z{]} \$ \\)"));
    EXPECT_THAT(toHtml(table).toStdString(), HasSubstr("&lt;b&gt; 5% &amp;"));
}

} // namespace
} // namespace epilogue::test
