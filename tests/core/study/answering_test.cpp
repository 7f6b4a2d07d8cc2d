// The rules that every answer passes, what a design shows and counts, and answers from elsewhere.
#include "core/project/workers.h"
#include "core/study/answer_export.h"
#include "core/study/answering.h"
#include "core/study/collection.h"
#include "core/study/outside_answers.h"
#include "core/study/questionnaire.h"
#include "core/study/reporting.h"
#include "core/study/sheets.h"
#include "tests/core/study/study_fixture.h"

#include <QDir>

namespace epilogue::test {
namespace {

using Answering = Studying;

TEST_F(Answering, NeedsConsentAndOrderAndNeverChangesABlindAnswer) {
    const Study study = create({.items = 3, .condition = Condition::Reveal, .consent = u"May we?"_s});
    const ParticipantId id = enrol(project, study).id;
    const auto answer = [&](int trial, int side, Submission how = Submission::Next) {
        return errorOf([&] { recordAnswer(project, study.design, id, trial, {.side = side}, how); });
    };
    EXPECT_THAT(answer(0, 0), HasSubstr("not consented"));
    recordConsent(project, id);
    EXPECT_THAT(answer(1, 0), HasSubstr("before trial 1"));
    EXPECT_THAT(answer(1, 0, Submission::Row), HasSubstr("before trial 1"));
    EXPECT_THAT(answer(0, 2), HasSubstr("no such ending"));
    EXPECT_EQ(answer(0, 0), "");
    EXPECT_EQ(answer(0, 1), "");
    EXPECT_THAT(answer(0, 1, Submission::Revision), HasSubstr("no longer be changed"));
    EXPECT_EQ(answer(1, 0), "");
    EXPECT_EQ(answer(1, 1, Submission::Revision), "");
    EXPECT_THAT(errorOf([&] { recordDebrief(project, id, {}); }), HasSubstr("after all the trials"));
    EXPECT_THAT(errorOf([&] { declineConsent(project, id); }), HasSubstr("answered already"));
    for (const int trial : {0, 1}) {
        EXPECT_EQ(loadTrial(project, id, trial).response, Response{.side = trial});
    }
}

TEST_F(Answering, ASheetsFileIsHeldToTheSameRules) {
    const Study study = create({.items = 3, .consent = u"May we?"_s});
    const QByteArray token = enrol(project, study).token.toUtf8();
    const auto collect = [&](const QByteArray& file) {
        return collectAnswers(project, study, {folder.write("answers", file)});
    };
    const auto page = [&](const char* consented, const char* trial) {
        return errorOf([&] {
            collect(R"({"sheet": ")" + token + R"(", "consented": )" + consented +
                    R"(, "answers": [{"choice": "A", "trial": )" + trial + "}]}");
        });
    };
    EXPECT_THAT(page("false", "1"), HasSubstr("not consented"));
    EXPECT_THAT(page("true", "2"), HasSubstr("before trial 1"));
    EXPECT_THAT(errorOf([&] { collect("sheet,trial,choice,consent\n" + token + ",3,A,no\n"); }),
                HasSubstr("not consented"));
    EXPECT_EQ(studyWithId(project, study.id).answers, 0);
    EXPECT_THAT(collect("sheet,trial,choice\n" + token + ",3,A\n").warnings.join(u' ').toStdString(),
                HasSubstr("no consent is recorded"));
    EXPECT_EQ(page("true", "1"), "");
}

TEST_F(Answering, PracticeComesFirstFromOtherItemsAndDoesNotCount) {
    EXPECT_THAT(errorOf([&] { create({.items = 39, .practice = 2}); }), HasSubstr("only 1 more"));
    const Study study = create({.items = 38, .practice = 2});
    const Participant person =
        script(study, u"p"_s, [](const Trial& trial) { return sideOf(trial, trial.practice ? 1 : 0); });
    for (const Trial& trial : std::span(person.trials).first(2)) {
        EXPECT_TRUE(trial.practice);
        EXPECT_THAT(loadSample(project, study.id), Not(testing::Contains(trial.position)));
    }
    const StudyResults found = results(study);
    EXPECT_EQ(std::pair(found.pooled.credit, found.pooled.items), std::pair(38.0, 38));
}

TEST_F(Answering, OnePersonsIntervalIsTheStudysAndTheMethodsSayWhoFailedACheck) {
    const Study study = create({.items = 40, .checks = 1});
    const auto pick = [](const Trial& trial) {
        return sideOf(trial, trial.position.value_or(0) % 4 == 0 ? 1 : 0);
    };
    script(study, u"first"_s, pick);
    const StudyResults one = results(study);
    EXPECT_EQ(one.pooledInterval.low, one.participants.at(0).accuracy.interval().low);
    setExclusion(project, script(study, u"second"_s, pick).id, u"hasty"_s);
    EXPECT_THAT(methodsParagraph(loadStudyData(project, study.id)).toStdString(),
                AllOf(HasSubstr("count the answers of 1 participant who failed a check (first)"),
                      HasSubstr("Among those excluded, 1 participant had failed a check (second)"),
                      HasSubstr("No cue was mentioned")));
    EXPECT_EQ(flaggedAmong(results(study).participants).size(), 1);
}

TEST_F(Answering, ALabelIsRejectedByAMajorityForAnotherEndingOrForNone) {
    const Study study = create({.items = 40, .condition = Condition::WholeStory});
    for (int person = 0; person < 3; ++person) {
        const Participant script = enrol(project, study);
        for (int number = 0; const Trial& trial : script.trials) {
            const bool objects = trial.position == 0 || (person > 0 && trial.position == 1) ||
                                 (person == 0 && trial.position == 2);
            saveResponse(project, script.id, number++,
                         {.side = sideOf(trial, objects ? 1 : 0),
                          .fit = trial.position == 3 && person > 0 ? Fit::Both : Fit::One});
        }
    }
    for (const auto& [position, item] : results(study).items) {
        EXPECT_EQ(item.rejectsLabel, position < 4 && position != 2) << position;
    }
}

TEST_F(Answering, AStudySpeaksItsOwnLanguageAndShowsCuesOnlyIfAsked) {
    QSet<QString> requests;
    for (const QString& language : studyLanguages()) {
        const Study study =
            create({.items = 3, .tagsPerTrial = language == "de"_L1, .language = language}, language);
        const Questionnaire sheet = questionnaireFor(project, study, enrol(project, study));
        requests << sheet.prompts[0].request << sheet.briefing.instructions << sheet.briefing.text("decline")
                 << study.design.tags[0];
        EXPECT_EQ(sheet.prompts[0].tags.isEmpty(), language != "de"_L1);
        EXPECT_EQ(sheet.debriefTags.has_value(), language != "de"_L1);
    }
    EXPECT_EQ(requests.size(), 12);
}

TEST_F(Answering, ManyAreAddedAndGetTheirSheetsAtOnce) {
    const Study study = create({.items = 40, .itemsPerPerson = 10}, u"a/b"_s);
    enrolMany(project, study, 11);
    EXPECT_FALSE(isFull(project, study));
    declineConsent(project, enrol(project, study).id);
    EXPECT_FALSE(isFull(project, study));
    enrol(project, study);
    EXPECT_TRUE(isFull(project, study));
    EXPECT_EQ(writeAllSheets(project, study, folder.path("")), 12);
    EXPECT_EQ(QDir(folder.path("")).entryList({u"a_b-P*.html"_s}).size(), 12);
}

TEST_F(Answering, AnAnswerFromElsewhereThatChoosesNoEndingCountsAgainstTheMajority) {
    const QByteArray right = QByteArray::number(answerOf(loadItems(project, dataset).at(0)) + 1);
    const auto [study, warnings] =
        importStudy(project, {.file = folder.write("crowd.csv", "item,person,choice\nitem-1,a," + right +
                                                                    "\nitem-1,b,5\nitem-1,c,Neither\n"),
                              .dataset = dataset,
                              .name = u"crowd"_s,
                              .sawPlot = true,
                              .answersFrom = 1});
    EXPECT_THAT(warnings.join(u' ').toStdString(), HasSubstr("past the last ending"));
    const StudyResults found = results(study);
    EXPECT_DOUBLE_EQ(found.pooled.value(), 1.0 / 3);
    EXPECT_EQ(found.majority.value(), 0);
    EXPECT_TRUE(found.items.at(0).rejectsLabel);
    const StudyData data = loadStudyData(project, study.id);
    EXPECT_THAT(methodsParagraph(data).toStdString(), HasSubstr("most votes, which gives 100"));
    EXPECT_EQ(exportAnswers(project, study.id, folder.path("answers.csv")), 3);
}

TEST_F(Answering, ATableFromElsewhereBecomesAStudy) {
    const auto import = [&](const QByteArray& table) {
        return importStudy(
            project, {.file = folder.write("crowd.csv", table), .dataset = dataset, .name = u"crowd"_s});
    };
    EXPECT_THAT(errorOf([&] { import("item,choice\nitem-1,1\n"); }), HasSubstr("item, person and choice"));
    EXPECT_THAT(errorOf([&] { import("item,person,choice\nitem-1,a,1\nabsent,a,1\n"); }),
                HasSubstr("line 3"));
    EXPECT_THAT(errorOf([&] { import("item,person,choice\nitem-1,a,C\n"); }), HasSubstr("line 2"));
    EXPECT_THAT(listStudies(project), IsEmpty());

    const auto [study, warnings] = import("Worker "
                                          "Id;Item;Response;seconds\nw1;item-1;0;2,5\nw2;item-1;0;\nw3;item-"
                                          "1;1;4\nw1;item-2;1;1\nw1;item-2;0;1\nw2;item-2;;\n");
    EXPECT_EQ(warnings.size(), 3); // Counting from 0, a repeated answer and a missing one.
    const StudyResults found = results(study);
    EXPECT_EQ(found.votes, (std::map<int, Scores>{{0, {2, 1}}, {1, {0, 1}}}));
    EXPECT_EQ(found.items.at(0).medianSeconds, 3.25);
    EXPECT_EQ(loadWorkers(project, study.id).at(found.participants.at(2).id), u"w3"_s);
    EXPECT_THAT(methodsParagraph(loadStudyData(project, study.id)).toStdString(),
                AllOf(HasSubstr("collected elsewhere"), Not(HasSubstr("at random"))));
    EXPECT_THAT(errorOf([&] { enrol(project, study); }), HasSubstr("no new participants"));
}

} // namespace
} // namespace epilogue::test
