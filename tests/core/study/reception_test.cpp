// What the server tells scripted visitors, and what it keeps of them.
#include "core/project/workers.h"
#include "core/study/answer_export.h"
#include "core/study/link_settings.h"
#include "core/study/reception.h"
#include "core/study/reporting.h"
#include "tests/core/study/study_fixture.h"

#include <QDateTime>
#include <QJsonDocument>

namespace epilogue::test {
namespace {

class Visitors : public Studying {
public:
    using enum LinkRequest::Action;

    void open(const StudyDesign& design, const LinkSettings& link = {}) {
        study = create(design);
        settleLink(project, study.id, link);
    }

    /// Each request meets a server that has just been started.
    QJsonObject ask(const LinkRequest& request) {
        const QJsonObject reply = Reception(project, study).serve(std::array{request}).at(0).json;
        sent += QString::fromUtf8(QJsonDocument(reply).toJson());
        return reply;
    }

    QString stageAfter(const LinkRequest& request) { return ask(request).value("stage"_L1).toString(); }
    QString join(const QString& worker) {
        return ask({.action = Consent, .worker = worker}).value("token"_L1).toString();
    }

    Study study;
    QString sent;
};

TEST_F(Visitors, AreEnrolledOnConsentAndRepeatsCountOnce) {
    open({.items = 2, .consent = u"May we?"_s},
         {.completionCode = u"C&1"_s, .returnAddress = u"https://example.org/?cc={code}"_s});
    const QString visitor(32, u'a');
    EXPECT_EQ(stageAfter({.visitor = visitor}), u"intro"_s);
    EXPECT_EQ(studyWithId(project, study.id).participants, 0);
    const QJsonObject first = ask({.action = Consent, .visitor = visitor});
    EXPECT_EQ(ask({.action = Consent, .visitor = visitor}), first);
    EXPECT_EQ(ask({.visitor = visitor}), first);
    const QString token = first["token"_L1].toString();
    EXPECT_TRUE(ask({.action = Answer, .token = token, .trial = 1}).contains("error"_L1));
    const QJsonObject answered = ask({.action = Answer, .token = token});
    EXPECT_EQ(ask({.action = Answer, .token = token, .response = {.side = 1}}), answered);
    EXPECT_TRUE(ask({.action = Debrief, .token = token}).contains("error"_L1));
    EXPECT_FALSE(sent.contains("C&1"_L1) || sent.contains("negation"_L1));
    EXPECT_EQ(stageAfter({.action = Answer, .token = token, .trial = 1}), u"debrief"_s);
    EXPECT_EQ(ask({.action = Debrief, .token = token, .response = {.tags = {u"style"_s, u"made up"_s}}})
                  .value("returnAddress"_L1)
                  .toString(),
              u"https://example.org/?cc=C%261"_s);

    const std::vector<Participant> people = loadParticipants(project, study.id);
    ASSERT_EQ(people.size(), 1);
    EXPECT_TRUE(people[0].consented);
    EXPECT_EQ(people[0].trials[0].response, Response());
    EXPECT_EQ(people[0].debrief, epilogue::Debrief{.tags = {u"style"_s}});
    EXPECT_EQ(stageAfter({.action = Answer, .token = token + u'x'}), u"closed"_s);
}

TEST_F(Visitors, AreSentNoIdNoAnswerAndNoPlotBeforeItsTime) {
    open({.items = 40, .condition = Condition::Reveal});
    const QString other = join(u"worker-one"_s);
    sent.clear();
    const QString token = join(u"worker-two"_s);
    const std::vector<Trial> trials = loadParticipants(project, study.id).at(1).trials;
    for (int number = 0; number < std::ssize(trials); ++number) {
        const Item& item = items[trials[number].position.value_or(0)];
        EXPECT_EQ(sent.contains(item.plot.join(u' ')), trials[number].withPlot);
        EXPECT_EQ(ask({.action = Back, .token = token}).value("number"_L1).toInt(),
                  number % 2 == 0 && number > 0 ? number : number + 1);
        EXPECT_THAT(ask({.worker = u"worker-two"_s}).value("trial"_L1).toObject().keys(),
                    ElementsAre(u"endings"_s, u"fits"_s, u"plot"_s, u"practice"_s, u"request"_s, u"reveals"_s,
                                u"tags"_s));
        ask({.action = Answer, .token = token, .trial = number});
    }
    for (const QString& secret : {u"item-"_s, u"worker-"_s, other}) {
        EXPECT_FALSE(sent.contains(secret)) << qPrintable(secret);
    }
}

TEST_F(Visitors, WhoLeaveGiveTheirOpenItemsBackAndMayStillReturn) {
    open({.items = 6, .peoplePerItem = 1, .itemsPerPerson = 3}, {.idParameter = u"id"_s});
    EXPECT_EQ(stageAfter({.visitor = QString(32, u'a')}), u"noId"_s);
    EXPECT_EQ(stageAfter({.worker = u"{{%PROLIFIC_PID%}}"_s}), u"noId"_s);
    ask({.action = Answer, .token = join(u"leaver"_s)});
    join(u"stayer"_s);
    EXPECT_EQ(stageAfter({.action = Consent, .worker = u"late"_s}), u"full"_s);

    const Participant leaver = loadParticipants(project, study.id).at(0);
    recordVisit(project, leaver.id, QDateTime::currentSecsSinceEpoch() - (31L * 60));
    join(u"late"_s);
    for (const int open : {1, 2}) {
        EXPECT_EQ(std::ranges::count(loadParticipants(project, study.id).at(2).trials,
                                     leaver.trials[open].position, &Trial::position),
                  1);
    }
    EXPECT_EQ(stageAfter({.worker = u"later"_s}), u"full"_s);
    EXPECT_EQ(ask({.worker = u"leaver"_s}).value("number"_L1).toInt(), 2);
}

TEST_F(Visitors, AreLimitedInNumberAndTurnedAwayFromADeletedStudy) {
    open({.items = 1, .peoplePerItem = 1});
    for (int worker = 0; worker < 60; ++worker) {
        join(QString::number(worker));
        recordVisit(project, loadParticipants(project, study.id).back().id, 0);
    }
    EXPECT_EQ(studyWithId(project, study.id).participants, 55);
    deleteStudy(project, study.id);
    EXPECT_EQ(stageAfter({.worker = u"0"_s}), u"closed"_s);
}

TEST_F(Visitors, HaveTheirIdsInThePaymentListAloneUntilThoseAreErased) {
    open({.items = 1});
    ask({.action = Answer, .token = join(u"=zxq-paid"_s)});
    join(u"zxq-idle"_s);
    exportAnswers(project, study.id, folder.path("answers.csv"));
    EXPECT_FALSE(
        (readFile(folder.path("answers.csv")) + methodsParagraph(loadStudyData(project, study.id)).toUtf8())
            .contains("zxq"));
    EXPECT_EQ(exportPayments(project, study.id, folder.path("pay.csv")), 1);
    EXPECT_TRUE(readFile(folder.path("pay.csv")).endsWith("\n'=zxq-paid,1,1,1,\n"));
    EXPECT_THAT(errorOf([&] { eraseWorkers(project, study.id); }), HasSubstr("midway (1)"));
    recordVisit(project, loadParticipants(project, study.id).at(1).id, 1);
    EXPECT_EQ(eraseWorkers(project, study.id), 2);
    EXPECT_THAT(errorOf([&] { exportPayments(project, study.id, folder.path("pay.csv")); }),
                HasSubstr("erased"));
    EXPECT_TRUE(readFile(folder.path("pay.csv")).contains("zxq-paid"));
    EXPECT_EQ(results(study).pooled.items, 1);
    EXPECT_FALSE((readFile(project.path()) + readFile(project.path() + "-wal"_L1)).contains("zxq"));
}

TEST_F(Visitors, AreToldToTryAgainWhileAnotherProgramHoldsTheProject) {
    open({.items = 2});
    const QString token = join(u"w"_s);
    const auto impatient = project.waitWith({.limit = std::chrono::milliseconds(1)});
    Project other = Project::open(project.path());
    other.atomically([&] {
        EXPECT_EQ(Reception(project, study)
                      .serve(std::array{LinkRequest{.action = Answer, .token = token}})
                      .at(0)
                      .status,
                  503);
    });
    EXPECT_EQ(studyWithId(project, study.id).answers, 0);
    EXPECT_THAT(errorOf([&] { settleLink(project, study.id, {.returnAddress = u"javascript:alert(1)"_s}); }),
                HasSubstr("web address"));
}

} // namespace
} // namespace epilogue::test
