// What a version takes over from its parent, and what the rest of the program makes of the lineage.
#include "core/base/indices.h"
#include "core/bias/auditor.h"
#include "core/data/item_writer.h"
#include "core/data/mirrors.h"
#include "core/project/merging.h"
#include "core/repair/draft.h"
#include "core/repair/queues.h"
#include "core/repair/revision.h"
#include "core/results/standings.h"
#include "core/runs/leakage.h"
#include "core/runs/prediction.h"
#include "core/runs/scoring.h"
#include "core/runs/trained_run.h"
#include "core/study/design.h"
#include "tests/support/runs.h"

namespace epilogue::test {
namespace {

class Versions : public WithRuns {
public:
    std::vector<Item> items = plantedItems(60, 1);
    DatasetId parent = add("parent", items);
    /// Drops the first item, rewrites the second, relabels the third and mirrors the fourth.
    std::vector<ItemEdit> edits{{.id = items[0].id, .drop = true, .reason = u"a copy"_s},
                                {.id = items[1].id,
                                 .plot = QStringList{u"all new here."_s},
                                 .endings = QStringList{u"owl."_s, u"van."_s}},
                                {.id = items[2].id, .answer = 1 - answerOf(items[2])},
                                {.id = u"m"_s,
                                 .plot = QStringList{u"the other way."_s},
                                 .answer = 1 - answerOf(items[3]),
                                 .fields = {{mirrorField, items[3].id}}}};

    DatasetId revise() { return reviseDataset(project, parent, edits, u"child"_s).dataset.id; }

    Standing standingOf(DatasetId dataset, System::Kind kind) {
        const std::vector<Standing> rows =
            standingsOf(project, systemsOn(project, {.dataset = dataset})).rows;
        return rows.at(std::ranges::find(rows, kind, [](const Standing& row) { return row.system.kind; }) -
                       rows.begin());
    }
};

TEST_F(Versions, UnchangedItemsKeepTheirPredictionsWhichAreJudgedAnew) {
    const RunId run = addPredictions("perfect", parent, 60, true).id;
    const DatasetId child = revise();
    const auto after = runWithId(project, run);
    EXPECT_EQ(after.accuracyOn(child), (Accuracy{.credit = 57, .items = 58, .chanceCredit = 29}));
    EXPECT_EQ(after.unscoredIn(child), 2);
    EXPECT_EQ(after.accuracyOn(parent).value_or(Accuracy()).credit, 60);
    EXPECT_FALSE(loadPredictions(project, run, child).contains(0));
    EXPECT_THAT(standingOf(child, System::Kind::Imported).system.caution.toStdString(),
                HasSubstr("the 2 item"));

    const DatasetId grandchild =
        reviseDataset(project, child, std::vector<ItemEdit>{{.id = u"m"_s, .drop = true}}, u"grandchild"_s)
            .dataset.id;
    EXPECT_EQ(runWithId(project, run).unscoredIn(grandchild), 1);
}

TEST_F(Versions, UnchangedItemsKeepTheirStudyAnswers) {
    const Study study =
        createStudy(project, u"s"_s, {.dataset = parent, .items = 60, .condition = Condition::WholeStory});
    const Participant script = enrol(project, study, u"script"_s);
    for (int number = 0; const Trial& trial : script.trials) {
        const auto side =
            std::ranges::find(trial.order, answerOf(items[trial.position.value_or(0)])) - trial.order.begin();
        saveResponse(project, script.id, number++, {.side = static_cast<int>(side)});
    }
    const Accuracy people = standingOf(revise(), System::Kind::People).system.accuracy();
    EXPECT_EQ(std::pair(people.credit, people.items), std::pair(57.0, 58));
}

TEST_F(Versions, ARunScoresEachItemWithTheFoldThatHeldItsAncestorOut) {
    const auto run = carryOut(
        {.model = u"ending-lstm"_s, .settings = tinyLstm({{u"max_folds"_s, u"0"_s}}), .train = parent});
    const DatasetId child = revise();
    EXPECT_THAT(itemsSeenInTraining(project, run.spec, child), IsEmpty());
    EXPECT_EQ(itemsSeenInTraining(project, run.spec, add("unrelated copy", items)).size(), 60);

    const std::map<int, Prediction> before = loadPredictions(project, run.id, parent);
    const std::vector<PredictedItem> after = predictDataset(project, run.id, child);
    TrainedRun trained(project, run.id);
    for (int position = 0; position < 60; ++position) {
        const Prediction& prediction = after.at(position).prediction;
        EXPECT_FALSE(after[position].trainedOn);
        EXPECT_EQ(prediction.fold, before.at(position == 59 ? 3 : position + 1).fold) << position;
        EXPECT_THAT(prediction.scores,
                    Pointwise(DoubleNear(1e-4), scoreItems(trained.scorer(prediction.fold),
                                                           std::vector{loadItem(project, {child, position})})
                                                    .front()));
    }
    const Standing row = standingOf(child, System::Kind::Run);
    EXPECT_TRUE(row.system.optimistic);
    EXPECT_EQ(row.system.caution, QString());
    EXPECT_EQ(row.system.accuracy().items, 60);
    // The same endings cannot be right for both.
    EXPECT_EQ(row.onPairs, (Accuracy{.credit = 0, .items = 1, .chanceCredit = 0.25}));
}

TEST_F(Versions, ATestSetsVersionIsScoredAsAFreshCopyWouldBe) {
    const auto run = carryOut({.model = u"ending-lstm"_s,
                               .settings = tinyLstm({{u"max_folds"_s, u"0"_s}}),
                               .train = add("train", plantedItems(60, 2)),
                               .test = parent});
    const DatasetId child = revise();
    const DatasetId copy = add("copy", loadItems(project, child));
    scoreDataset(project, run.id, child);
    scoreDataset(project, run.id, copy);
    const auto scored = runWithId(project, run.id);
    for (const EvaluationMethod method : {EvaluationMethod::BestFold, EvaluationMethod::Ensemble}) {
        EXPECT_EQ(scored.accuracy(child, method).value_or(Accuracy()).items, 60);
        EXPECT_EQ(scored.accuracy(child, method), scored.accuracy(copy, method));
    }
    EXPECT_FALSE(scored.needsScoring(child));
    EXPECT_EQ(datasetWithId(project, child).scorings, 1);
}

TEST_F(Versions, TheLeakCheckReportsRelabelledItemsAndCopiesButNotTheItemsThemselves) {
    edits.push_back(
        {.id = u"copy"_s, .plot = items[0].plot, .endings = items[0].endings, .answer = items[0].answer});
    const Audit audit = Auditor().audit(project, {.scope = {.dataset = revise()}});
    const DatasetOverlap& overlap = audit.overlaps.at(0);
    EXPECT_TRUE(overlap.related);
    EXPECT_THAT(overlap.positions.samePlot, ElementsAre(60));
    EXPECT_THAT(overlap.relabelled, ElementsAre(1));
    EXPECT_THAT(audit.survey->flaws.recurringEndings, IsEmpty());
    EXPECT_THAT(audit.survey->flaws.alike, Not(testing::Contains(59)));
}

TEST_F(Versions, AFileEditedElsewhereIsImportedAsOne) {
    std::vector<Item> edited = items;
    edited[5].answer = 1 - answerOf(items[5]);
    edited.erase(edited.begin());
    writeItems(edited, folder.path("edited.csv"));
    for (const bool renumber : {false, true}) {
        const Revision revision =
            importVersion(project, parent, {folder.path("edited.csv")},
                          renumber ? u"renumbered"_s : u"kept"_s, {.renumber = renumber});
        EXPECT_EQ(changesText(revision.changes), u"1 relabelled, 1 dropped"_s);
        EXPECT_EQ(revision.dataset.parent, parent);
    }
    writeItems(plantedItems(60, 7), folder.path("other.csv"));
    EXPECT_THAT(errorOf([&] { importVersion(project, parent, {folder.path("other.csv")}, u"x"_s); }),
                HasSubstr("no item in common"));
}

TEST_F(Versions, AFileThatBreaksAPairOrIsACorpusIsNoticed) {
    const DatasetId child = revise();
    std::vector<Item> edited = loadItems(project, child);
    edited.back().endings[0] = u"something else."_s;
    writeItems(edited, folder.path("broken.jsonl"));
    const Revision broken = importVersion(project, child, {folder.path("broken.jsonl")}, u"broken"_s);
    EXPECT_THAT(broken.warnings.join(u' ').toStdString(), HasSubstr("no longer count"));
    EXPECT_FALSE(Draft(project, broken.dataset.id).sheetAt(59).mirror);
    EXPECT_EQ(
        applyEdits(edited, std::vector<ItemEdit>{{.id = items[3].id, .endings = QStringList{u"a"_s, u"b"_s}}})
            .back(),
        edited.back());

    std::ranges::for_each(edited, [](Item& item) {
        item = {.id = item.id, .plot = item.plot, .endings = item.endings.first(1)};
    });
    writeItems(edited, folder.path("corpus.jsonl"));
    EXPECT_THAT(errorOf([&] { importVersion(project, child, {folder.path("corpus.jsonl")}, u"x"_s); }),
                HasSubstr("only one has endings"));
}

TEST_F(Versions, QueuesNameAFlawsCauseAndPutKeptItemsLast) {
    edits = {{.id = items[0].id, .keep = true},
             {.id = items[1].id, .endings = QStringList{u"1.5 C"_s, u"-1.5 C"_s, u"1.5 c"_s}, .answer = 0},
             {.id = items[2].id, .endings = QStringList{u"a"_s, u"b c"_s, u"b  c."_s}, .answer = 0},
             {.id = items[9].id, .plot = items[5].plot}};
    const std::vector<RepairQueue> queues =
        queuesFor(project, Auditor().audit(project, {.scope = {.dataset = revise()}}));
    EXPECT_EQ(queues.at(0).items.back().position, 0);
    const std::vector<QueuedItem>& flawed = queues.at(2).items;
    // Items that are merely alike come after, and random ones of so few words often are.
    ASSERT_TRUE(
        std::ranges::equal(flawed | std::views::take(3), std::array{2, 5, 9}, {}, &QueuedItem::position));
    EXPECT_THAT(flawed[0].why.toStdString(), HasSubstr("endings 2 and 3"));
    EXPECT_THAT(flawed[1].why.toStdString(), HasSubstr("item: 10"));
    EXPECT_TRUE(std::ranges::equal(queues.at(3).items, std::array{1, 2, 9}, {}, &QueuedItem::position));
}

TEST_F(Versions, MergingKeepsTheLineageItsReasonsAndADraft) {
    const DatasetId child = revise();
    saveDraftEdits(project, child, std::vector<ItemEdit>{{.id = u"m"_s, .keep = true}});
    Project other = Project::create(folder.path("other.epilogue"));
    addDataset(other, u"something else"_s, {}, plantedItems(5, 9));
    const DatasetId ownParent = addDataset(other, u"the parent, renamed"_s, {}, items).id;
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(mergeProject(other, project.path()).warnings, IsEmpty());
    }
    const Dataset merged = datasetNamed(other, u"child"_s);
    EXPECT_EQ(merged.parent, ownParent);
    EXPECT_EQ(loadReasons(other, merged.id), (Reasons{{items[0].id, u"a copy"_s}}));
    EXPECT_EQ(loadDraftEdits(other, merged.id), loadDraftEdits(project, child));
}

TEST_F(Versions, DeletingOneHandsItsVersionsAndReasonsToItsParent) {
    const DatasetId child = revise();
    const DatasetId grandchild =
        reviseDataset(project, child, std::vector<ItemEdit>{{.id = u"m"_s, .drop = true}}, u"grandchild"_s)
            .dataset.id;
    deleteDataset(project, child);
    EXPECT_EQ(datasetWithId(project, grandchild).parent, parent);
    EXPECT_EQ(loadReasons(project, grandchild).value(items[0].id), u"a copy"_s);
}

TEST_F(Versions, ADraftThatCannotBeSavedStaysWhole) {
    Draft draft(project, parent);
    Worksheet sheet = draft.sheetAt(4);
    sheet.mirror = draft.newMirror(sheet.item);
    sheet.item.endings[0] = u"anew."_s;
    const auto store = [&] {
        saveDraftEdits(project, parent, draft.editsFor(4, sheet));
        draft = Draft(project, parent);
    };
    store();
    EXPECT_EQ(draft.sheetAt(4).items(), sheet.items());
    EXPECT_THAT(errorOf([&] { saveDraftAsVersion(project, parent, u"v"_s); }),
                HasSubstr("a plot of its own"));
    Item mirror = sheet.items().back();
    mirror.plot = {u"otherwise."_s};
    sheet.mirror = mirror;
    store();
    EXPECT_THAT(errorOf([&] { saveDraftAsVersion(project, parent, u"parent"_s); }),
                HasSubstr("already has a dataset"));
    EXPECT_EQ(datasetWithId(project, parent).drafted, 2);

    const DatasetId child = saveDraftAsVersion(project, parent, u"v"_s).dataset.id;
    EXPECT_EQ(loadItems(project, child, std::vector{4, 60}), sheet.items());
    EXPECT_EQ(datasetWithId(project, parent).drafted, 0);

    // From the mirror's side, a new answer moves the original's.
    Draft next(project, child);
    Worksheet pair = next.sheetAt(60);
    pair.setAnswer(answerOf(items[4]));
    next.apply(next.editsFor(60, pair));
    EXPECT_EQ(next.sheetAt(4).item.answer, mirror.answer);
}

} // namespace
} // namespace epilogue::test
