#include "core/project/slices.h"
#include "core/study/answer_export.h"
#include "core/study/people.h"
#include "core/study/reporting.h"
#include "core/systems/pairing.h"
#include "core/systems/system_set.h"
#include "tests/core/study/study_fixture.h"
#include "tests/support/testing.h"

namespace epilogue::test {
namespace {

int left(const Trial& /*trial*/) {
    return 0;
}

int right(const Trial& trial) {
    return Studying::sideOf(trial, 0);
}

std::vector<Matchup> matchupsOf(Project& project, const Study& study) {
    const SystemSet set = systemsOn(project, {.dataset = study.design.dataset});
    return matchPeople(peopleOf(study, resultsOf(loadStudyData(project, study.id)), false, set.labelled),
                       set.systems);
}

TEST_F(Studying, TheSeedDecidesTheItemsOfADatasetOrSlice) {
    const auto sample = [&](const QString& name, const StudyDesign& design) {
        return loadSample(project, create(design, name).id);
    };
    EXPECT_EQ(sample(u"a"_s, {.items = 10}), sample(u"b"_s, {.items = 10}));
    EXPECT_NE(sample(u"c"_s, {.items = 10}), sample(u"d"_s, {.items = 10, .seed = 2}));
    addSlice(project, dataset, u"few"_s, std::array{3, 9});
    EXPECT_THAT(sample(u"e"_s, {.slice = u"few"_s, .items = 2}), ElementsAre(3, 9));
    EXPECT_THAT(errorOf([&] { create({.items = 41}); }), HasSubstr("only 40"));
    EXPECT_THAT(errorOf([&] { deleteDataset(project, dataset); }), HasSubstr("used by a study"));
    EXPECT_THAT(describePlan({.items = 100, .itemsPerPerson = 40}).toStdString(),
                AllOf(HasSubstr("65.7% to 82.5%"), HasSubstr("8 participants")));
}

TEST_F(Studying, AlwaysPickingOneSideScoresExactlyChance) {
    const Study two = create({.items = 30, .checks = 4});
    const Participant first = script(two, u"a"_s, left);
    EXPECT_NE(script(two, u"b"_s, left).trials, first.trials);
    for (const ParticipantResult& person : results(two).participants) {
        EXPECT_EQ(person.accuracy.value(), 0.5);
        EXPECT_THAT(remarksOn(person).toStdString(),
                    AllOf(HasSubstr("side bias"), HasSubstr("failed 2 of 4 checks")));
    }
    const Study four = create({.dataset = add("four", plantedItems(20, 1, 4)), .items = 20}, u"four"_s);
    script(four, u"a"_s, left);
    EXPECT_EQ(results(four).pooled.value(), 0.25);
}

TEST_F(Studying, ItemsAreSharedOutEvenly) {
    const Study study = create({.items = 30, .peoplePerItem = 2, .itemsPerPerson = 20});
    for (int person = 0; person < participantsNeeded(study.design); ++person) {
        script(study, QString::number(person), right);
    }
    EXPECT_EQ(results(study).completeItems, 30);
    EXPECT_EQ(results(study).pooled.items, 60);
}

TEST_F(Studying, TheDesignFreezesWithTheFirstAnswer) {
    Study study = create({.items = 10});
    enrol(project, study, u"a"_s);
    study.design.items = 12;
    study = createStudy(project, study.name, study.design, study.id);
    EXPECT_EQ(study.participants, 0);
    saveResponse(project, enrol(project, study, u"a"_s).id, 0, {});
    EXPECT_THAT(errorOf([&] { createStudy(project, study.name, study.design, study.id); }),
                HasSubstr("no longer change"));
    EXPECT_EQ(studyNamed(project, study.name).answers, 1);
}

TEST_F(Studying, AgreementIsAboutEndingsAndExclusionIsReversible) {
    const Study study = create({.items = 40});
    const auto wrongOnTen = [](const Trial& trial) { return sideOf(trial, trial.position < 10 ? 1 : 0); };
    script(study, u"a"_s, wrongOnTen, {.confidence = 3, .tags = {u"style"_s}, .milliseconds = 4000});
    script(study, u"b"_s, wrongOnTen, {.confidence = 1});
    const Participant hasty = script(study, u"c"_s, right, {.milliseconds = 300});
    EXPECT_EQ(results(study).majority.value(), 0.75);
    EXPECT_DOUBLE_EQ(results(study).pooled.value(), 100.0 / 120);
    EXPECT_THAT(remarksOn(results(study).participants[2]).toStdString(),
                HasSubstr("40 answers in under a second"));

    EXPECT_THROW(setExclusion(project, hasty.id, u" "_s), Error);
    setExclusion(project, hasty.id, u"too fast"_s);
    const StudyResults without = results(study);
    EXPECT_EQ(without.agreement.alpha, 1);
    EXPECT_EQ(without.byConfidence.at(3), (Accuracy{30, 40, 20}));
    EXPECT_EQ(without.byTag.at(u"style"_s).items, 40);
    EXPECT_THAT(methodsParagraph(loadStudyData(project, study.id)).toStdString(),
                AllOf(HasSubstr("40 items at random (seed 1) from items"),
                      HasSubstr("2 participants. We excluded 1 more (too fast: 1)"),
                      HasSubstr("75.0% of 80 answers"), HasSubstr("Cohen’s κ 1.00"),
                      HasSubstr("Both understate")));
    setExclusion(project, hasty.id, std::nullopt);
    EXPECT_EQ(results(study).pooled.items, 120);
}

TEST_F(Studying, UnanimousAnswersSayThatKappaIsUndefined) {
    const Study study = create({.items = 10});
    script(study, u"a"_s, right);
    script(study, u"b"_s, right);
    EXPECT_THAT(agreementText(results(study)).toStdString(),
                AllOf(HasSubstr("100.0%"), HasSubstr("undefined")));
}

TEST_F(Studying, ARevealKeepsBothAnswersApart) {
    const Study study = create({.items = 10, .condition = Condition::Reveal});
    script(study, u"a"_s, [](const Trial& trial) { return trial.withPlot ? right(trial) : 0; });
    EXPECT_EQ(results(study).pooled, (Accuracy{5, 10, 5}));
    EXPECT_EQ(results(study, true).pooled, (Accuracy{10, 10, 5}));
}

TEST_F(Studying, PeopleAreComparedWithARuleByMcNemarsTest) {
    std::ranges::for_each(std::span(items).first(9), [](Item& item) { item.endings.swapItemsAt(0, 1); });
    const Study study = create({.dataset = add("nine reversed", items), .items = 40});
    script(study, u"a"_s, [](const Trial& trial) { return sideOf(trial, trial.position >= 38 ? 1 : 0); });
    const Matchup negation = matchupsOf(project, study).at(1);
    EXPECT_EQ(negation.pairing.onlyFirst.size(), 9);
    EXPECT_THAT(negation.pairing.onlySecond, ElementsAre(38, 39));
    EXPECT_NEAR(negation.pairing.p, 0.0654296875, 1e-12); // statsmodels
    EXPECT_GT(negation.adjustedP, negation.pairing.p);
}

TEST_F(Studying, PeopleBeatARuleThatAlwaysTies) {
    const Study study = create({.items = 40});
    script(study, u"a"_s, right);
    saveRule(project, {.name = u"silent"_s, .definition = u"zebra"_s});
    const Matchup silent = matchupsOf(project, study).at(3);
    EXPECT_EQ(silent.pairing.second.value(), 0.5);
    EXPECT_LT(silent.adjustedP, 0.01);
}

TEST_F(Studying, ExportHoldsEveryAnswerAndErasureLeavesNoTrace) {
    const Study study = create({.items = 40, .checks = 2});
    const Participant leaving = script(study, u"zxqname"_s, right, {.note = u"=zxqnote"_s});
    script(study, u"staying"_s, right);
    EXPECT_EQ(exportAnswers(project, study.id, folder.path("all.csv")), 84);
    EXPECT_EQ(readFile(folder.path("all.csv")).count(",1,1,1,,,'=zxqnote,"), 42);

    EXPECT_THROW(exportAnswers(project, study.id, project.path()), Error);

    eraseParticipant(project, leaving.id);
    EXPECT_EQ(results(study).pooled.items, 40);
    EXPECT_FALSE((readFile(project.path()) + readFile(project.path() + "-wal"_L1)).contains("zxq"));
}

} // namespace
} // namespace epilogue::test
