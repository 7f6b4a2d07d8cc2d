#include "core/data/item_edit.h"
#include "core/repair/proof_wording.h"
#include "core/repair/revision.h"
#include "core/report/report.h"
#include "core/runs/run_summary.h"
#include "tests/support/made_up_benchmarks.h"
#include "tests/support/runs.h"
#include "tests/support/topics.h"

namespace epilogue::test {
namespace {

class Report : public WithRuns {
public:
    QString pageOf(ReportSection section) { return makeReport(project, {.sections = {section}}).page(); }

    /// The highlighted words, each after the sign of its highlight.
    QStringList marksIn(ReportSection section) {
        QStringList marks;
        const Document document = makeReport(project, {.sections = {section}});
        for (const Document::Block& block : document.blocks()) {
            const auto* figure = std::get_if<Document::Figure>(&block);
            for (const HighlightedText& line :
                 figure != nullptr ? figure->lines : std::vector<HighlightedText>()) {
                for (const Highlight& highlight : line.highlights) {
                    marks += (highlight.strength > 0 ? u'+' : u'-') +
                             line.text.mid(highlight.start, highlight.length);
                }
            }
        }
        return marks;
    }
};

TEST_F(Report, HasOnlyTheChosenDatasetsAndSections) {
    const DatasetId chosen = add("chosen", plantedItems(60, 1));
    add("another", plantedItems(60, 2));
    const std::string page =
        makeReport(project, {.datasets = {chosen}, .sections = {ReportSection::Methods, ReportSection::Cues}})
            .page()
            .toStdString();
    EXPECT_THAT(page, AllOf(HasSubstr("<h2>Methods"), HasSubstr("<h2>chosen"), HasSubstr("<h3>Rules")));
    EXPECT_THAT(page, AllOf(Not(HasSubstr("<h2>another")), Not(HasSubstr("<h2>Summary")),
                            Not(HasSubstr("<h3>Results"))));
}

TEST_F(Report, LeavesOutWhatIsEmptyAndExplainsEachBaselineOnce) {
    add("items", plantedItems(60, 1));
    const QString page = makeReport(project).page();
    for (const char* absent :
         {"What a model looks at", "Before and after", "Themes of", ">Seeds<", "Mernagh", "Platt"}) {
        EXPECT_THAT(page.toStdString(), Not(HasSubstr(absent)));
    }
    const QString explanation = u"The rules and the style features together"_s;
    EXPECT_EQ(page.count(explanation), 1);
    EXPECT_EQ(pageOf(ReportSection::Results).count(explanation), 1);
    EXPECT_EQ(page.count("<figure"_L1), page.count("<figcaption>"_L1));
    EXPECT_TRUE(pageOf(ReportSection::Repair).contains("nothing to show"_L1));
}

TEST_F(Report, TheSummaryLeadsWithWhatIsBiased) {
    for (const char* name : {"first", "second", "third"}) {
        add(name, madeUpBenchmark({.stories = 60}));
    }
    add("cued", plantedItems(60, 1));
    const QString page = pageOf(ReportSection::Summary);
    ASSERT_TRUE(page.contains("cued (60 items)"_L1));
    EXPECT_LT(page.indexOf("cued (60 items)"_L1), page.indexOf("first ("_L1));
}

TEST_F(Report, TheSummaryTellsOfLeaksAndConflictingAnswers) {
    std::vector<Item> items = madeUpBenchmark({.stories = 60});
    add("part", {items.begin(), items.begin() + 7});
    Item copy = items.back();
    copy.id += u'b';
    copy.answer = 1 - answerOf(copy);
    items.push_back(copy);
    add("whole", items);
    EXPECT_THAT(pageOf(ReportSection::Summary).toStdString(),
                HasSubstr("another dataset too: 7. Items that occur with two different answers: 2."));
}

TEST_F(Report, DropsEmptyRowsColumnsAndHeadings) {
    Document document(u"title"_s);
    document.addHeading(2, u"empty"_s);
    document.addHeading(3, u"empty too"_s);
    document.addTable({.header = {u"a"_s, u"b"_s}, .rows = {{u"x"_s, u"–"_s}}}, {});
    document.addHeading(2, u"full"_s);
    document.addTable(
        {.header = {u"a"_s, u"b"_s, u"c"_s}, .rows = {{u"x"_s, u"–"_s, u"0"_s}, {u"y"_s, QString(), u"–"_s}}},
        {});
    document.addHeading(2, u"last"_s);
    document.finish();
    ASSERT_EQ(document.blocks().size(), 3);
    EXPECT_THAT(std::get<Document::CaptionedTable>(document.blocks().back()).table.allRows(),
                ElementsAre(QStringList{u"a"_s, u"c"_s}, QStringList{u"x"_s, u"0"_s}));
}

TEST_F(Report, ListsLeaksOnlyWhereThereAreAny) {
    add("items", plantedItems(60, 1));
    EXPECT_FALSE(pageOf(ReportSection::Flaws).contains("Other dataset"_L1));
    add("copy", plantedItems(60, 1));
    EXPECT_THAT(pageOf(ReportSection::Flaws).toStdString(),
                AllOf(HasSubstr("<h3>Leaks"), HasSubstr("<td>copy</td><td>60</td>")));
}

TEST_F(Report, MarksThePlantedCue) {
    add("items", plantedItems(60, 1));
    EXPECT_EQ(marksIn(ReportSection::Examples).count("-never"_L1), 3);
}

TEST_F(Report, MarksNoCueWithoutBias) {
    add("items", withRandomAnswers(plantedItems(200, 1), 2));
    EXPECT_THAT(marksIn(ReportSection::Examples), IsEmpty());
    EXPECT_TRUE(pageOf(ReportSection::Examples).contains("no cue is marked"_L1));
}

TEST_F(Report, HasAHeatmapOnlyFromARunWithAModelAndWithItsCaveat) {
    const DatasetId items = add("items", plantedItems(100, 1));
    addPredictions("outside", items, 90, true);
    EXPECT_FALSE(pageOf(ReportSection::Heatmap).contains("<figure"_L1));

    carryOut({.model = u"attention-lstm"_s, .settings = tinyLstm(), .train = items});
    const Overview overview = readOverview(project);
    const QString caveat = plotUseText(overview.runs.back(), overview);
    ASSERT_FALSE(caveat.isEmpty());
    const QString page = pageOf(ReportSection::Heatmap);
    EXPECT_TRUE(page.contains(caveat.toHtmlEscaped()));
    EXPECT_TRUE(page.contains("has not been tested"_L1));
    EXPECT_TRUE(marksIn(ReportSection::Heatmap).contains("+never"_L1))
        << "In the wrong ending, it favours the right one.";
}

TEST_F(Report, ShowsTheProofOfARepair) {
    const std::vector<Item> items = plantedItems(80, 1);
    const std::vector<ItemEdit> edits{{.id = items.front().id, .drop = true}};
    const Dataset version = reviseDataset(project, add("items", items), edits, u"mended"_s).dataset;
    const QString page = pageOf(ReportSection::Repair);
    EXPECT_TRUE(page.contains(proofHeadline(proveRepair(project, {.version = version.id})).toHtmlEscaped()));
    EXPECT_TRUE(page.contains("Forest probe: "_L1));
    EXPECT_EQ(page.count("<img"_L1), 1);
}

TEST_F(Report, DrawsAnAtlas) {
    carryOut({.model = u"atlas"_s,
              .settings = {{u"features"_s, u"tfidf"_s}, {u"trials"_s, u"10"_s}},
              .train = add("stories", topicalStories(90, 1))});
    EXPECT_EQ(pageOf(ReportSection::Atlas).count("<img"_L1), 1);
    EXPECT_TRUE(pageOf(ReportSection::References).contains("Hennig (2007)"_L1));
}

} // namespace
} // namespace epilogue::test
