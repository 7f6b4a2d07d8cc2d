// The verbs, on items with fields and on other programs' predictions.
#include "core/base/files.h"
#include "tests/app/program.h"

namespace epilogue::test {
namespace {

class OutsideData : public Program {
public:
    /// Only the items of the subject "law" have a cue. The model "shy" answers every second item, rightly.
    OutsideData() {
        QByteArray table = "id,question,A,B,answer,subject\n";
        QByteArray choices = "id,shy,bold\n";
        const std::vector<Item> planted = plantedItems(200, 1);
        const std::vector<Item> random = withRandomAnswers(planted, 2);
        for (int row = 0; row < 200; ++row) {
            const Item& item = (row < 100 ? planted : random)[row];
            const QString letter(QChar(u'A' + answerOf(item)));
            table += u"%1,%2,%3,%4,%5\n"_s
                         .arg(item.id, item.plot.join(u' '), item.endings.join(u','), letter,
                              row < 100 ? u"law"_s : u"art"_s)
                         .toUtf8();
            choices += u"%1,%2,A\n"_s.arg(item.id, row % 2 == 0 ? letter : QString()).toUtf8();
        }
        folder.write("items.csv", table);
        folder.write("models.csv", choices);
        run(u"import p.epilogue items.csv --as d"_s);
    }
};

TEST_F(OutsideData, AuditAndResultsGiveTheSameGroups) {
    const QJsonValue audited =
        run(u"audit p.epilogue --dataset d --by subject --json"_s).json().value("groups"_L1);
    const QJsonValue compared =
        run(u"results p.epilogue --dataset d --by subject --json"_s).json().value("groups"_L1);
    EXPECT_EQ(audited[0]["value"_L1].toString(), u"law"_s);
    EXPECT_EQ(audited[0]["finding"_L1]["biased"_L1], QJsonValue(true));
    EXPECT_EQ(audited[1]["finding"_L1]["biased"_L1], QJsonValue(false));
    EXPECT_EQ(audited[1]["items"_L1].toInt(), 100);
    EXPECT_EQ(audited[1]["finding"_L1], compared[1]["finding"_L1]);
    EXPECT_THAT(run(u"audit p.epilogue --dataset d --by topic"_s).error, HasSubstr("They have: subject"));
    EXPECT_EQ(run(u"audit p.epilogue --dataset d --slice subject=law --json"_s).json().value("finding"_L1),
              run(u"results p.epilogue --dataset d --slice subject=law --json"_s).json().value("finding"_L1));
    ASSERT_EQ(run(u"report p.epilogue --section fields --out r.html"_s).code, 0);
    EXPECT_THAT(readFile(folder.path("r.html")).toStdString(),
                HasSubstr("above chance in 1 of 2 groups by subject"));
    EXPECT_EQ(run(u"results p.epilogue --dataset d --slice subject=art --json"_s)
                  .json()
                  .value("finding"_L1)["items"_L1]
                  .toInt(),
              100);
    const int kept =
        run(u"filter p.epilogue --dataset d --as hard --keep 150 --json"_s).json().value("kept"_L1).toInt(-1);
    EXPECT_EQ(run(u"export p.epilogue --dataset hard --json"_s).out.count(R"("fields":{"subject":)"), kept);
}

TEST_F(OutsideData, UnansweredItemsShowBesideTheAccuracyAndCountOnRequest) {
    const QString command = u"import-predictions p.epilogue models.csv --dataset d --json"_s;
    EXPECT_EQ(run(command).out.count('\n'), 2);
    const QJsonObject strict = run(command + " --only shy --unanswered-wrong"_L1).json();
    EXPECT_EQ(strict["cv_accuracy"_L1].toDouble(), 0.5);
    EXPECT_EQ(strict["unanswered"_L1].toInt(), 100);
    const std::string table = run(u"results p.epilogue --dataset d"_s).out.toStdString();
    EXPECT_THAT(table, AllOf(HasSubstr("100 · 100 unanswered, left out"),
                             HasSubstr("200 · 100 unanswered, counted wrong")));
    EXPECT_EQ(run(u"predict p.epilogue --run 1 --dataset d --json"_s).out.count('\n'), 100);
    EXPECT_EQ(run(u"predict p.epilogue --run 3 --dataset d --json"_s).out.count(R"("choice":null)"), 100);
}

TEST_F(OutsideData, QuestionsAreCalledSoAndOneWithASingleOptionDoesNotStopTraining) {
    EXPECT_THAT(run(u"audit p.epilogue --dataset d"_s).out.toStdString(), HasSubstr("Options alone give"));
    run(u"study create p.epilogue --name s --dataset d --items 4"_s);
    run(u"study sheet p.epilogue --name s --participant script --out sheet.html"_s);
    EXPECT_THAT(readFile(folder.path("sheet.html")).toStdString(),
                AllOf(HasSubstr("right option?"), HasSubstr("multiple-choice questions")));

    folder.write("single.jsonl", R"({"question":"Why?","options":["So."],"answer":"A"})");
    run(u"import p.epilogue items.csv single.jsonl --as mixed"_s);
    const Finished trained = run(
        u"train p.epilogue --model ending-lstm --train mixed --set vectors=learned --set epochs=1 --set folds=2 --json"_s);
    EXPECT_EQ(trained.json().value("status"_L1).toString(), u"finished"_s) << trained.error;
}

TEST_F(OutsideData, ALogMakesItsOwnDataset) {
    folder.write(
        "log.jsonl",
        R"({"doc":{"ctx":"Rain.","endings":["Wet.","Dry."]},"target":"0","filtered_resps":[[-1,false],[-2,false]]})");
    EXPECT_EQ(run(u"import-predictions p.epilogue log.jsonl --dataset own --create --json"_s)
                  .json()
                  .value("cv_accuracy"_L1)
                  .toDouble(),
              1);
    EXPECT_EQ(run(u"import p.epilogue log.jsonl --as again --json"_s).json().value("labelled"_L1).toInt(), 1);
}

TEST_F(OutsideData, NoTableIsWrittenOverAFilledInSheet) {
    run(u"study create p.epilogue --name s --dataset d --items 4"_s);
    run(u"study sheet p.epilogue --name s --participant script --out sheet.csv"_s);
    const QByteArray filled = readFile(folder.path("sheet.csv")).replace(",,,,\n", ",A,,,\n");
    folder.write("sheet.csv", filled);
    for (const QString& verb : {u"export"_s, u"results"_s}) {
        EXPECT_THAT(run(verb + " p.epilogue --dataset d --out sheet.csv"_L1).error,
                    HasSubstr("have not been collected"));
        EXPECT_EQ(readFile(folder.path("sheet.csv")), filled);
    }
}

} // namespace
} // namespace epilogue::test
