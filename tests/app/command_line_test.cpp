#include "core/data/item_writer.h"
#include "core/project/runs.h"
#include "tests/app/program.h"
#include "tests/support/checkpoints.h"
#include "tests/support/fake_hub.h"
#include "tests/support/testing.h"

#include <QTest>

namespace epilogue::test {
namespace {

class CommandLine : public Program {
protected:
    void SetUp() override {
        writeItems(plantedItems(120, 1), folder.path("train.csv"));
        writeItems(plantedItems(30, 2), folder.path("test.tsv"));
        imported = run(u"import p.epilogue train.csv --as train --json"_s).json();
        ASSERT_EQ(run(u"import p.epilogue test.tsv --as test"_s).code, 0);
    }

    static QString train(const Settings& changes = {}) {
        QString command = u"train p.epilogue --model attention-lstm --train train --test test --json"_s;
        const Settings settings = tinyLstm(changes);
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            command += " --set %1=%2"_L1.arg(key, value);
        }
        return command;
    }

    QJsonObject imported;
};

TEST_F(CommandLine, FetchesFineTunesOfflineExplainsAndDropsWeights) {
    FakeHub hub;
    hub.addFolder(u"org/tiny"_s, writeCheckpoint(folder.path("tiny"), ml::Family::Roberta));
    EXPECT_EQ(run(u"fetch org/tiny --json"_s).json()["source"_L1].toString(),
              "org/tiny@"_L1 + FakeHub::commit);
    EXPECT_EQ(run(u"fetch org/absent"_s).code, 1);
    qputenv("HF_HUB_OFFLINE", "1");
    const Finished trained = run(
        u"train p.epilogue --model transformer --train train --device cpu --set checkpoint=org/tiny --set epochs=1 --set threads=1"_s);
    ASSERT_EQ(trained.code, 0) << trained.error;
    const QString explain = u"explain p.epilogue --run 1 --dataset test --item item-1 --json"_s;
    const QJsonValue ending = run(explain + " --layer 2 --words"_L1).json().value("endings"_L1)[0];
    EXPECT_GT(ending["attention"_L1][2][0]["weight"_L1].toDouble(), 0);
    EXPECT_NE(ending["word_removal"_L1]["ending"_L1][0]["change"_L1].toDouble(), 0);
    EXPECT_THAT(run(explain + " --head 3"_L1).error, HasSubstr("from 1 to 2"));
    EXPECT_EQ(run(u"similar p.epilogue --dataset test --item item-1 --count 3 --encoder org/tiny --json"_s)
                  .json()["similar"_L1]
                  .toArray()
                  .size(),
              3);
    EXPECT_GT(run(u"drop-weights p.epilogue --run 1 --json"_s).json()["freed_bytes"_L1].toInt(), 0);
    EXPECT_THAT(run(explain).error, HasSubstr("dropped"));
}

TEST_F(CommandLine, ImportsAndExports) {
    EXPECT_EQ(imported["dataset"_L1], "train"_L1);
    EXPECT_EQ(imported["items"_L1], 120);
    EXPECT_EQ(imported["labelled"_L1], 120);
    EXPECT_EQ(imported.value("warnings"_L1), QJsonValue(QJsonArray()));

    const QByteArrayList lines = run(u"export p.epilogue --dataset test --json"_s).out.trimmed().split('\n');
    ASSERT_EQ(lines.size(), 30);
    const Item first = plantedItems(1, 2).front();
    EXPECT_EQ(QJsonDocument::fromJson(lines.front()).object(),
              (QJsonObject{{u"id"_s, u"item-1"_s},
                           {u"plot"_s, QJsonArray::fromStringList(first.plot)},
                           {u"endings"_s, QJsonArray::fromStringList(first.endings)},
                           {u"answer"_s, first.answer.value_or(-1) + 1},
                           {u"fields"_s, QJsonObject()}}));
}

TEST_F(CommandLine, TrainsPredictsAndExplains) {
    const QJsonObject trained = run(train()).json();
    EXPECT_EQ(trained["status"_L1], "finished"_L1);
    EXPECT_GT(trained["cv_accuracy"_L1].toDouble(), 0.8);
    EXPECT_EQ(trained["epoch_seconds"_L1].toArray().size(), 8);
    EXPECT_EQ(run(u"runs p.epilogue --json"_s).json()["runs"_L1].toArray().at(0)["run"_L1],
              trained["run"_L1]);

    const QByteArrayList lines =
        run(u"predict p.epilogue --run 1 --dataset test --json"_s).out.trimmed().split('\n');
    int index = 0;
    int right = 0;
    for (const Item& item : plantedItems(30, 2)) {
        right +=
            QJsonDocument::fromJson(lines.value(index++))["choice"_L1].toInt() - 1 == item.answer ? 1 : 0;
    }
    EXPECT_DOUBLE_EQ(trained["test_accuracy"_L1].toDouble(), right / 30.0);

    const QJsonValue ending = run(u"explain p.epilogue --run 1 --dataset test --item item-1 --json"_s)
                                  .json()["endings"_L1]
                                  .toArray()
                                  .at(1);
    EXPECT_NEAR(ending["score"_L1].toDouble(),
                QJsonDocument::fromJson(lines.front())["scores"_L1][1].toDouble(), 1e-4);
    ASSERT_EQ(ending["attention"_L1].toArray().size(), 3);
    double total = 0;
    for (const QJsonValue token : ending["attention"_L1][0].toArray()) {
        total += token["weight"_L1].toDouble();
    }
    EXPECT_NEAR(total, 1, 1e-5);
}

TEST_F(CommandLine, AuditsFiltersAndWarnsOfLeaks) {
    const QJsonObject audit = run(u"audit p.epilogue --dataset train --json"_s).json();
    EXPECT_EQ(audit["rules"_L1]["negation"_L1]["accuracy"_L1], 1);
    EXPECT_EQ(audit["rules"_L1]["negation"_L1]["coverage"_L1], 1);
    EXPECT_TRUE(audit["rules"_L1]["language_model"_L1].isNull());
    EXPECT_EQ(audit["cues"_L1][0]["token"_L1], "never"_L1);
    EXPECT_EQ(audit["cues"_L1][0]["wrong"_L1], 120);

    EXPECT_EQ(run(u"filter p.epilogue --dataset train --keep 100 --as part --json"_s).json().value("kept"_L1),
              100);
    EXPECT_EQ(run(u"overlap p.epilogue train part --json"_s).json().value("same_item"_L1), 100);
    const QString leaky = u"train p.epilogue --model style --train part --test train --json"_s;
    const Finished marked = run(leaky);
    EXPECT_THAT(marked.error, HasSubstr("scored by the fold that held it out"));
    const Finished apart = run(leaky + " --leave-out-seen"_L1);
    EXPECT_THAT(apart.error, HasSubstr("100 of the 120 items"));
    EXPECT_EQ(apart.json().value("test_items"_L1), 20);
    run(u"export p.epilogue --dataset part --out part.jsonl"_s);
    run(u"import p.epilogue part.jsonl --as copy"_s);
    const Finished copied = run(u"train p.epilogue --model style --train copy --test train --json"_s);
    EXPECT_THAT(copied.error, HasSubstr("100 of the 120 items"));
    EXPECT_EQ(copied.json().value("test_items_seen"_L1), 100);
    EXPECT_THAT(run(u"features p.epilogue --run 1"_s).out.toStdString(), HasSubstr("neve"));
}

TEST_F(CommandLine, RunsAStudy) {
    const auto study = [&](const QString& verb, const QString& rest) {
        return run("study %1 p.epilogue --name s --json %2"_L1.arg(verb, rest)).json();
    };
    EXPECT_EQ(study(u"create"_s, u"--dataset test --items 10 --seed 3"_s).value("items"_L1), 10);
    EXPECT_TRUE(study(u"results"_s, {}).value("accuracy"_L1).isNull());
    for (const QString& name : {u"a"_s, u"b"_s}) {
        EXPECT_EQ(study(u"sheet"_s, "--out sheet.csv --participant "_L1 + name).value("trials"_L1), 10);
        folder.write("sheet.csv", readFile(folder.path("sheet.csv")).replace(",,,,\n", ",A,,,\n"));
        EXPECT_EQ(study(u"collect"_s, u"sheet.csv sheet.csv"_s).value("added"_L1), 10);
    }
    const QJsonObject results = study(u"results"_s, {});
    EXPECT_EQ(results["accuracy"_L1], 0.5);
    EXPECT_TRUE(results["alpha"_L1].isDouble());
    EXPECT_EQ(results["participants"_L1][1]["answered"_L1], 10);
    study(u"exclude"_s, u"--participant a --reason bored"_s);
    EXPECT_EQ(study(u"results"_s, {}).value("answers"_L1), 10);
    study(u"erase"_s, u"--participant b"_s);
    EXPECT_EQ(study(u"export"_s, u"--out all.csv"_s).value("answers"_L1), 10);
    EXPECT_EQ(run(u"study p.epilogue"_s).code, 2);
}

TEST_F(CommandLine, ExitCodesTellBadInputFromBadUsage) {
    const std::vector<std::tuple<QString, int, const char*>> cases{
        {u"import p.epilogue train.csv --as train"_s, 1, "already has"},
        {u"import p.epilogue missing.csv --as m"_s, 1, "missing.csv"},
        {u"runs absent.epilogue"_s, 1, "no project at"},
        {u"runs train.csv"_s, 1, "not an Epilogue project"},
        {u"export p.epilogue --dataset nope --json"_s, 1, "train, test"},
        {u"predict p.epilogue --run 9 --dataset test"_s, 1, "no run 9"},
        {u"p.epilogue"_s, 1, "no display"},
        {u"import p.epilogue train.csv"_s, 2, "--as"},
        {u"trian p.epilogue"_s, 2, "not a verb"},
        {u"runs p.epilogue --loud"_s, 2, "--loud"},
        {u"train p.epilogue --model oracle --train train"_s, 2, "ending-lstm"},
        {train() + " --set epochs"_L1, 2, "KEY=VALUE"},
        {train() + " --seed -1"_L1, 2, "--seed"},
        {train({{u"epochs"_s, u"many"_s}}), 2, "epochs"}};
    for (const auto& [command, code, cause] : cases) {
        const Finished finished = run(command);
        EXPECT_EQ(finished.code, code) << command.toStdString();
        EXPECT_THAT(finished.error, HasSubstr(cause));
        EXPECT_EQ(finished.out, "");
    }
    EXPECT_FALSE(QFile::exists(folder.path("absent.epilogue")));

    const Finished diverged = run(train({{u"learning_rate"_s, u"1e30"_s}}));
    EXPECT_EQ(diverged.code, 1);
    EXPECT_EQ(diverged.json()["status"_L1], "diverged"_L1);
}

TEST_F(CommandLine, ASignalStopsARunAndAKillInterruptsIt) {
    const auto statuses = [&] {
        Project project = Project::open(folder.path("p.epilogue"));
        std::vector<RunStatus> all;
        std::ranges::transform(listRuns(project), std::back_inserter(all), &epilogue::Run::status);
        return all;
    };
    for (const auto end : {&QProcess::terminate, &QProcess::kill}) {
        QProcess process;
        start(process, train({{u"epochs"_s, u"100000"_s}}));
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return std::ranges::count(statuses(), RunStatus::Running) == 1; }, 60'000));
        std::invoke(end, process);
        ASSERT_TRUE(process.waitForFinished());
    }
    EXPECT_THAT(statuses(), ElementsAre(RunStatus::Stopped, RunStatus::Interrupted));
}

TEST_F(Program, HasHelpAndAVersion) {
    EXPECT_THAT(run(u"--version"_s).out.toStdString(), testing::MatchesRegex("epilogue [0-9.]+\n"));
    EXPECT_THAT(run(u"--help"_s).out.toStdString(), AllOf(HasSubstr("import"), HasSubstr("explain")));
    const Finished help = run(u"train --help"_s);
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out.toStdString(), HasSubstr("--set"));
}

} // namespace
} // namespace epilogue::test
