#include "core/data/item_writer.h"
#include "tests/app/program.h"

#include <QRegularExpression>

namespace epilogue::test {
namespace {

TEST_F(Program, ComparesReportsAndMerges) {
    writeItems(plantedItems(40, 1), folder.path("items.xlsx"));
    folder.write("outside.csv", "id,choice\nitem-1,1\nitem-2,2\nstray,1\n");
    ASSERT_EQ(run(u"import p.epilogue items.xlsx --as \"it's mine\""_s).code, 0);
    const QJsonObject imported =
        run(u"import-predictions p.epilogue outside.csv --dataset \"it's mine\" --json"_s).json();
    EXPECT_EQ(imported["warnings"_L1].toArray().size(), 2);
    const QJsonObject trained =
        run(u"train p.epilogue --model ngram-overlap --train \"it's mine\" --set longest=2 --json"_s).json();

    QProcess shell;
    shell.setWorkingDirectory(folder.path(""));
    shell.start(u"sh"_s,
                {u"-c"_s, u"'%1' %2 --json"_s.arg(QString::fromUtf8(EPILOGUE_PROGRAM),
                                                  trained["command"_L1].toString().section(u' ', 1))});
    const QJsonObject repeated = finish(shell).json();
    EXPECT_EQ(repeated["options"_L1], trained["options"_L1]);
    EXPECT_EQ(repeated["cv_accuracy"_L1], trained["cv_accuracy"_L1]);

    EXPECT_EQ(run(u"merge all.epilogue p.epilogue p.epilogue --json"_s).json()["runs"_L1], 3);
    const QJsonObject results =
        run(u"results all.epilogue --dataset \"it's mine\" --out table.tex --json"_s).json();
    EXPECT_EQ(results["systems"_L1][0]["accuracy"_L1], 1);
    EXPECT_TRUE(readFile(folder.path("table.tex")).contains(R"(\#1 outside)"));
    EXPECT_EQ(run(u"controls all.epilogue --run 2 --dataset \"it's mine\" --json"_s)
                  .json()["removed"_L1]["accuracy"_L1],
              0.5);
    EXPECT_EQ(run(u"report all.epilogue --out r.pdf --json"_s).json()["file"_L1], u"r.pdf"_s);
    EXPECT_TRUE(readFile(folder.path("r.pdf")).startsWith("%PDF"));
    EXPECT_EQ(run(u"report all.epilogue --out all.epilogue"_s).code, 1);
    EXPECT_THAT(run(u"delete all.epilogue --dataset \"it's mine\""_s).error, HasSubstr("Runs: #1 outside"));
    EXPECT_EQ(
        run(u"delete all.epilogue --dataset \"it's mine\" --with-dependents --json"_s).json()["runs"_L1], 3);
    EXPECT_EQ(run(u"check all.epilogue"_s).code, 0);
}

TEST_F(Program, ScoresWithAFixedModelWithOrWithoutAnswers) {
    std::vector<Item> items = plantedItems(40, 1);
    writeItems(items, folder.path("known.csv"));
    std::ranges::for_each(items, [](Item& item) { item.answer.reset(); });
    writeItems(items, folder.path("blind.csv"));
    run(u"import p.epilogue known.csv --as known"_s);
    run(u"import p.epilogue blind.csv --as blind"_s);

    const QJsonObject scored = run(u"score p.epilogue --model ngram-overlap --dataset known --json"_s).json();
    EXPECT_EQ(scored["kind"_L1], "fixed"_L1);
    EXPECT_TRUE(scored["accuracy"_L1].isDouble());
    EXPECT_EQ(
        scored["accuracy"_L1],
        run(u"train p.epilogue --model ngram-overlap --train known --json"_s).json().value("cv_accuracy"_L1));
    EXPECT_EQ(run(u"results p.epilogue --dataset known --json"_s).json().value("scorings"_L1), 2);

    const Finished blind = run(u"score p.epilogue --model ngram-overlap --dataset blind --json"_s);
    EXPECT_EQ(blind.code, 0);
    EXPECT_TRUE(blind.json().value("accuracy"_L1).isNull());
    EXPECT_EQ(run(u"predict p.epilogue --run 3 --dataset blind --json"_s).out.count('\n'), 40);
    EXPECT_THAT(run(u"score p.epilogue --model style --dataset known"_s).error, HasSubstr("use `train`"));
}

TEST_F(Program, ReadsAndWritesDecimalPointsUnderAGermanLocale) {
    qputenv("LC_ALL", "de_DE.UTF-8");
    folder.write("in.csv", "Text;A;B;Lösung\nEr kam. Er ging.;gut;schlecht;2,0\n");
    EXPECT_EQ(
        run(u"import p.epilogue in.csv --as d --plot Text --ending A --ending B --answer Lösung --json"_s)
            .json()["labelled"_L1],
        1);
    EXPECT_THAT(run(u"results p.epilogue --dataset d"_s).out.toStdString(), HasSubstr("50.0%"));
    EXPECT_EQ(run(u"import p.epilogue in.csv --as e --answer-form words"_s).code, 2);
    qunsetenv("LC_ALL");
}

TEST_F(Program, TheManualHasEveryVerbAndFlag) {
    const QString source = QString::fromUtf8(EPILOGUE_SOURCE);
    QString reference = QString::fromUtf8(readFile(source + "/docs/commands.md"_L1));
    reference.replace("[ON]"_L1, reference.section("`ON` stands for"_L1, 1).section(u'`', 1, 1));
    const QString manPage = QString::fromUtf8(readFile(source + "/packaging/epilogue.1"_L1)).remove(u'\\');
    const auto found = [&](const QString& pattern, const QString& arguments) {
        QStringList names;
        const QString help = QString::fromUtf8(run(arguments + " --help"_L1).out);
        for (const QRegularExpressionMatch& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(help)) {
            names += match.captured(1);
        }
        return names;
    };
    const QString verbPattern = uR"(^  ([a-z][a-z-]+)  )"_s;
    const QStringList verbs =
        found(verbPattern, {}) +
        found(verbPattern, u"study"_s).replaceInStrings(QRegularExpression(u"^"_s), u"study "_s);
    EXPECT_GT(verbs.size(), 30);
    for (const QString& verb : verbs) {
        EXPECT_THAT(manPage.toStdString(), HasSubstr(verb.toStdString()));
        const QString rows = reference.split(u'\n').filter("| `"_L1 + verb).join(u' ');
        for (const QString& flag : found(uR"(^ +(--(?!json|help)[a-z-]+))"_s, verb) + QStringList(verb)) {
            EXPECT_THAT(rows.toStdString(), HasSubstr(flag.toStdString()));
        }
    }
}

} // namespace
} // namespace epilogue::test
