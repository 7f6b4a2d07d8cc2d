// The judges that score an item while it is edited, the proof, and the release.
#include "core/data/item_reader.h"
#include "core/project/predictions.h"
#include "core/project/studies.h"
#include "core/repair/change_study.h"
#include "core/repair/ending_judge.h"
#include "core/repair/forest_probe.h"
#include "core/repair/proof_wording.h"
#include "core/repair/release.h"
#include "core/repair/revision.h"
#include "core/repair/run_judge.h"
#include "core/repair/suggestions.h"
#include "core/runs/trained_run.h"
#include "core/stats/calibration.h"
#include "tests/support/fake_endpoint.h"
#include "tests/support/made_up_benchmarks.h"
#include "tests/support/runs.h"

#include <QDir>
#include <QJsonDocument>

namespace epilogue::test {
namespace {

class Repairs : public WithRuns {
public:
    /// Every wrong ending of the first 150 items has "zap" for its first word.
    Repairs() {
        items = sound;
        std::ranges::for_each(std::span(items).first(150),
                              [](Item& item) { startWrongEndingWith(item, u"zap"_s); });
        parent = add("parent", items);
    }

    static void startWrongEndingWith(Item& item, const QString& word) {
        QString& ending = item.endings[1 - answerOf(item)];
        ending = word + ending.sliced(ending.indexOf(u' '));
    }

    Proof proofOf(const std::vector<Item>& repaired) {
        std::vector<ItemEdit> edits;
        std::ranges::transform(items, repaired, std::back_inserter(edits), ItemEdit::between);
        return proveRepair(project, {.version = reviseDataset(project, parent, edits, u"v"_s).dataset.id});
    }

    static QStringList namesOf(const Proof& proof, CueChange::Fate fate) {
        QStringList names;
        for (const CueChange& cue : proof.cues) {
            if (cue.fate == fate && !cue.token.isEmpty()) {
                names += cue.name;
            }
        }
        return names;
    }

    std::vector<Item> sound = madeUpBenchmark({.seed = 2, .stories = 400});
    std::vector<Item> items;
    DatasetId parent{};
};

TEST_F(Repairs, TheLiveProbeIsTheAuditsOutOfFoldAndFollowsAnEdit) {
    const auto set = std::make_shared<const SystemSet>(systemsOn(project, {.dataset = parent}));
    const EndingJudge judge(project, set);
    for (const auto& [position, choice] : set->probeAt(Depth::Quick)->choices) {
        ASSERT_THAT(judge.probabilitiesOf(position, items[position]),
                    Pointwise(DoubleNear(1e-4), probabilitiesOf(choice.scores, 1)));
    }
    const int wrong = 1 - answerOf(items[0]);
    const EndingReading reading = judge.read(0, items[0]);
    EXPECT_THAT(reading.marks[wrong], testing::Contains(Mark{.start = 0, .length = 3, .favours = false}));
    EXPECT_EQ(endingsAim(reading.opinions, items[0], false).met, false);
    EXPECT_EQ(endingsAim(reading.opinions, items[0], true).met, true);

    Draft draft(project, parent);
    for (int position = 0; position < 150; ++position) {
        draft.apply(draft.editsFor(position, {.item = sound[position]}));
    }
    const RunningScore score = judge.runningScore(draft);
    EXPECT_GT(score.saved.value(), 0.63);
    EXPECT_NEAR(score.drafted.value(), 0.5, 0.06);
}

TEST(EndingsAim, IsNotMetBecauseOneModelIsAtChance) {
    const Item item{.endings = {u"She won."_s, u"She lost."_s}, .answer = 0};
    const auto aimWith = [&](double probability) {
        return endingsAim(
            std::array{Opinion{.scores = {0.5, 0.5}, .isProbability = true},
                       Opinion{.scores = {probability, 1 - probability}, .isProbability = true}},
            item, false);
    };
    EXPECT_EQ(aimWith(0.68).met, false);
    EXPECT_TRUE(aimWith(0.68).text.contains("68%"_L1));
    EXPECT_EQ(aimWith(0.32).met, false);
    EXPECT_EQ(aimWith(0.58).met, true);
}

TEST_F(Repairs, ARunJudgesOnlyWithAFoldThatHeldTheItemOut) {
    const auto run = carryOut(
        {.model = u"ending-lstm"_s, .settings = tinyLstm({{u"max_folds"_s, u"1"_s}}), .train = parent});
    const std::map<int, Prediction> heldOut = loadPredictions(project, run.id, parent);
    const double calibration = TrainedRun(project, run.id).calibration();
    RunJudge judge;
    for (int position = 0; position < 30; ++position) {
        const Opinion opinion =
            judge.judge(project, run, {parent, position}, std::vector{items[position]}).at(0);
        const Scores expected =
            heldOut.contains(position) ? probabilitiesOf(heldOut.at(position).scores, calibration) : Scores();
        EXPECT_THAT(opinion.scores, Pointwise(DoubleNear(1e-4), expected));
        EXPECT_EQ(opinion.obstacle.isEmpty(), heldOut.contains(position));
    }
    EXPECT_THAT(
        judge.judge(project, run, {add("a leaked copy", items), 0}, std::vector{items[0]}).at(0).scores,
        IsEmpty());
}

TEST_F(Repairs, ASoundRepairLosesTheCueAndGainsNone) {
    const Proof proof = proofOf(sound);
    EXPECT_EQ(proof.findingBefore.biased(), true);
    EXPECT_EQ(proof.findingAfter.biased(), false);
    EXPECT_THAT(namesOf(proof, CueChange::Fate::Went), ElementsAre(u"“zap” in wrong endings"_s));
    EXPECT_THAT(namesOf(proof, CueChange::Fate::Came), IsEmpty());
    EXPECT_THAT(proofHeadline(proof).toStdString(), testing::StartsWith("No bias found"));
    EXPECT_THAT(proofDetail(proof).toStdString(), HasSubstr("not shown that the items can still be solved"));
}

TEST_F(Repairs, ASmallOneIsCalledNoiseAndEveryProbeIsQuotedOnItsItems) {
    std::vector<Item> repaired = items;
    std::ranges::copy_n(sound.begin(), 3, repaired.begin());
    const Proof proof = proofOf(repaired);
    EXPECT_THAT(proofHeadline(proof).toStdString(), HasSubstr("may be noise"));
    EXPECT_THAT(proofDetail(proof).section("changed items"_L1, 1).toStdString(),
                AllOf(HasSubstr("Style probe"), HasSubstr("Forest probe")));
}

TEST(ProofHeadline, NamesAKnownCueThatIsTooWeakForTheAudit) {
    const Accuracy half{.credit = 50, .items = 100};
    Proof proof{.cues = {{.fate = CueChange::Fate::Stayed, .name = u"“zap”"_s}}};
    proof.findingBefore = proof.findingAfter = {.accuracy = half, .p = 1, .detectable = 0.7};
    ASSERT_EQ(proof.findingAfter.biased(), false);
    EXPECT_THAT(proofHeadline(proof).toStdString(), HasSubstr("Still there: “zap”."));
}

TEST_F(Repairs, ANewCueInAFewItemsIsNamed) {
    std::vector<Item> repaired = items;
    std::ranges::for_each(std::span(repaired).first(14),
                          [](Item& item) { startWrongEndingWith(item, u"alas"_s); });
    const Proof proof = proofOf(repaired);
    EXPECT_THAT(namesOf(proof, CueChange::Fate::Came), ElementsAre(u"“alas” in wrong endings"_s));
    EXPECT_THAT(namesOf(proof, CueChange::Fate::Stayed), ElementsAre(u"“zap” in wrong endings"_s));
    EXPECT_THAT(namesOf(proof, CueChange::Fate::Went), IsEmpty());
}

TEST_F(Repairs, TheForestFindsWhatNoLinearProbeCan) {
    // A right ending has both words or neither, and a wrong one has one of them.
    std::vector<Item> repaired = sound;
    for (int index = 0; Item& item : repaired) {
        item.endings[answerOf(item)].prepend(index % 2 == 0 ? u"xa yb "_s : u"zc zc "_s);
        item.endings[1 - answerOf(item)].prepend(index++ % 4 < 2 ? u"xa zc "_s : u"zc yb "_s);
    }
    const System forest =
        forestProbeFor(project, loadLabelledItems(project, {.dataset = add("cued", repaired)}));
    EXPECT_TRUE(forest.significant());
    EXPECT_GT(forest.accuracy().value(), 0.9);
}

TEST_F(Repairs, TheForestFindsNothingWhereThereIsNothing) {
    Accuracy all;
    int alarms = 0;
    for (std::uint64_t seed = 1; seed <= 18; ++seed) {
        const DatasetId dataset =
            add(QByteArray::number(seed).constData(), madeUpBenchmark(variedShape(seed, 200)));
        const System forest = forestProbeFor(project, loadLabelledItems(project, {.dataset = dataset}));
        all += forest.accuracy();
        alarms += forest.significant() ? 1 : 0;
    }
    EXPECT_LE(alarms, 1);
    EXPECT_NEAR(all.value(), all.chance(), 0.03);
}

TEST_F(Repairs, MirroringEveryItemLeavesExactlyChanceAndAStudyShowsOneOfEachPair) {
    std::vector<ItemEdit> edits;
    for (std::size_t index = 0; const Item& other : madeUpBenchmark({.seed = 5, .stories = 400})) {
        const Item& item = items[index++];
        edits.push_back({.id = u'm' + item.id,
                         .plot = other.plot,
                         .answer = 1 - answerOf(item),
                         .fields = {{mirrorField, item.id}}});
    }
    const DatasetId version = reviseDataset(project, parent, edits, u"v"_s).dataset.id;
    const Proof proof = proveRepair(project, {.version = version});
    ASSERT_GE(proof.rows.size(), 2);
    for (const ProofRow& row : proof.rows) {
        EXPECT_GT(row.before.value(), 0.6);
        EXPECT_EQ(row.after.value(), 0.5);
    }
    const Study study = studyChangedItems(project, parent, version);
    QSet<int> pairs;
    std::ranges::for_each(loadSample(project, study.id), [&](int position) { pairs << position % 400; });
    EXPECT_EQ(pairs.size(), 100);
    EXPECT_EQ(study.design.condition, Condition::Reveal);
}

TEST_F(Repairs, SuggestionsAreCleanedRankedAndSentOnlyWithLeave) {
    FakeEndpoint endpoint([](const FakeEndpoint::Request& request) {
        const QStringList answers{u"<think>hm</think> \"Cued.\""_s,
                                  u"Sure, here it is:\nNeutral.\nI hope that helps."_s, u"Cued."_s};
        return FakeEndpoint::saying(answers.value(request.body["seed"_L1].toInt()));
    });
    const RewriteServer server{.address = endpoint.address()};
    EXPECT_THAT(errorOf([&] { std::ignore = askForRewrites(project, parent, server, items[0], 0, 0); }),
                HasSubstr("have not chosen"));
    EXPECT_THAT(endpoint.takeRequests(), IsEmpty());
    allowServer(project, server);
    const QStringList texts = askForRewrites(project, parent, server, items[0], 0, 0);
    EXPECT_THAT(texts, ElementsAre(u"Cued."_s, u"Neutral."_s));
    const auto probe = [](const Item& item) {
        return item.endings[0] == "Cued."_L1 ? Scores{0.1, 0.9} : Scores{0.55, 0.45};
    };
    EXPECT_EQ(rankRewrites(texts, items[0], 0, probe).front().text, u"Neutral."_s);
}

TEST_F(Repairs, AReleaseHoldsTheItemsEveryChangeAndTheCard) {
    const std::vector<ItemEdit> first{{.id = items[0].id, .drop = true, .reason = u"<b>odd</b>"_s},
                                      {.id = items[1].id, .keep = true, .reason = u"fine"_s}};
    const std::vector<ItemEdit> second{{.id = items[2].id,
                                        .endings = QStringList{u"=1+1"_s, u"b, \"c\""_s},
                                        .fields = {{modelWrittenField, u"a*model"_s}}}};
    const DatasetId middle = reviseDataset(project, parent, first, u"v2"_s).dataset.id;
    const DatasetId last = reviseDataset(project, middle, second, u"<v3>: ü"_s).dataset.id;
    const QDir out(folder.path("out"));
    EXPECT_EQ(releaseDataset(project, last, out.path()).task, u"epilogue__v3_"_s);
    for (const auto suffix : {"parquet"_L1, "jsonl"_L1, "csv"_L1}) {
        EXPECT_EQ(readItems({out.filePath("data/items."_L1 + suffix)}).items, loadItems(project, last))
            << suffix.data();
    }
    QStringList changes;
    for (const QByteArray& line : readFile(out.filePath(u"changes.jsonl"_s)).trimmed().split('\n')) {
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        changes += json["version"_L1].toString() + u' ' + json["change"_L1][0].toString() + u' ' +
                   json["reason"_L1].toString();
    }
    EXPECT_THAT(changes, ElementsAre(u"v2 dropped <b>odd</b>"_s, u"v2 kept fine"_s, u"<v3>: ü rewritten "_s));
    EXPECT_THAT(readFile(out.filePath(u"README.md"_s)).toStdString(),
                AllOf(HasSubstr(R"(# \<v3\>)"), HasSubstr(R"(a\*model wrote: 1)"), HasSubstr("Still biased"),
                      HasSubstr("1 rewritten, 1 dropped")));
    EXPECT_THAT(errorOf([&] { releaseDataset(project, last, out.path()); }),
                HasSubstr("not an empty folder"));
    EXPECT_THAT(QDir(folder.path("")).entryList({u".epilogue*"_s}, QDir::Dirs | QDir::Hidden), IsEmpty());
}

} // namespace
} // namespace epilogue::test
